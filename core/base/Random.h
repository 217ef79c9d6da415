#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <utility>
#include <vector>

namespace fairteams {

/// A source of chance. A seeded one gives the same numbers on every platform, which the standard library's
/// distributions and shuffle do not, so use only the functions here.
class Random
{
public:
    /// The operating system's secure source.
    static Random system();
    static Random seeded(std::uint64_t seed);

    /// A fast generator for a search, keyed with 256 bits from this source.
    Random fork();

    /// Each of 0 to bound - 1 with the same chance. The bound is positive.
    int below(int bound)
    {
        // The high half of a product is uniform once the low halves that some results have one more of are rejected.
        const auto range = static_cast<std::uint32_t>(bound);
        std::uint64_t product = std::uint64_t{next()} * range;
        if (static_cast<std::uint32_t>(product) < range) {
            const std::uint32_t surplus = (0U - range) % range;
            while (static_cast<std::uint32_t>(product) < surplus)
                product = std::uint64_t{next()} * range;
        }
        return static_cast<int>(product >> 32U);
    }

    /// Uniform in [0, 1), to 53 bits.
    double fraction();

    /// Fisher-Yates.
    template <typename Container>
    void shuffle(Container& items)
    {
        for (int i = static_cast<int>(items.size()) - 1; i > 0; --i)
            std::swap(items[i], items[below(i + 1)]);
    }

    /// 0 to size - 1 in a random order.
    std::vector<int> permutation(int size);

private:
    Random() = default;
    std::uint32_t next() { return m_engine ? static_cast<std::uint32_t>((*m_engine)() >> 32U) : nextSecure(); }
    std::uint32_t nextSecure();

    std::optional<std::mt19937_64> m_engine;
    std::vector<std::uint32_t> m_secure;
};

} // namespace fairteams
