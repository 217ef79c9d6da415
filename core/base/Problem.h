#pragma once

#include <QString>

#include <utility>
#include <variant>
#include <vector>

namespace fairteams {

enum class ProblemKind {
    BadInput,
    BadEncoding, ///< The bytes are not text in the encoding tried; another may work.
    TooNew,      ///< A class file of a later version, which is not damaged.
    Impossible,  ///< Proven: no split keeps the rules and fills every team.
    Undecided,   ///< The search gave up on the rules without a proof.
};

/// Why something could not be done, in a sentence that says what to do next.
struct Problem {
    QString text;
    int line = 0; ///< The line or row, counted from 1; 0 if none applies.
    ProblemKind kind = ProblemKind::BadInput;
    std::vector<int> rules = {}; ///< Positions of the rules at fault.

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// A value, or at least one problem.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(T value)
        : m_content(std::move(value))
    {
    }
    Result(Problem problem)
        : m_content(Problems{std::move(problem)})
    {
    }
    Result(Problems problems)
        : m_content(std::move(problems))
    {
    }

    explicit operator bool() const { return std::holds_alternative<T>(m_content); }
    T& operator*() { return std::get<T>(m_content); }
    const T& operator*() const { return std::get<T>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Problems& problems() const { return std::get<Problems>(m_content); }
    const Problem& problem() const { return problems().front(); }

private:
    std::variant<T, Problems> m_content;
};

/// The value of a job that only succeeds or fails.
struct Done {
};

/// Takes an item out and puts it in again, so that it stands at position `to`.
template <typename Items>
void moveItem(Items& items, int from, int to)
{
    auto moved = std::move(items[from]);
    items.erase(items.begin() + from);
    items.insert(items.begin() + to, std::move(moved));
}

/// The size of a container, as the int that positions and counts use. Limits.h keeps it in range.
template <typename Container>
int count(const Container& container)
{
    return static_cast<int>(container.size());
}

} // namespace fairteams
