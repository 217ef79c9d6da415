#pragma once

#include "core/model/ChoiceWords.h"

#include <QCommandLineParser>

namespace fairteams::cli {

enum class Verb { Help, Version, Read, Split, Activity };

/// The command line. A bad value reads as none and is added to problems(), so read all flags and then check once.
class Flags
{
public:
    explicit Flags(const QStringList& arguments);

    static QString helpText();

    Verb verb() const { return m_verb; }
    QString file() const { return m_parser.positionalArguments().value(1); }
    /// The word after the file, which only `activity` takes.
    QString activityName() const { return m_parser.positionalArguments().value(2); }
    /// Whether the teams that the file holds are wanted.
    bool usesOwnTeams() const { return has("saved") || has("keep-teams"); }
    bool has(const QString& name) const { return m_parser.isSet(name); }
    QString text(const QString& name) const { return m_parser.value(name); }
    QStringList texts(const QString& name) const { return m_parser.values(name); }
    std::optional<quint64> number(const QString& name, quint64 least, quint64 most);

    /// The value whose position the flag's word has among `words`.
    template <typename Enum>
    std::optional<Enum> choice(const QString& name, const QStringList& words = choiceWords<Enum>())
    {
        const std::optional<int> at = positionAmong(name, words);
        return at ? std::optional(static_cast<Enum>(*at)) : std::nullopt;
    }

    /// The value, or none with the problems put down to the flag.
    template <typename T>
    std::optional<T> checked(const QString& name, Result<T> result)
    {
        if (result)
            return std::move(*result);
        for (const Problem& problem : result.problems())
            refuse(QStringLiteral("--%1: %2").arg(name, problem.text));
        return std::nullopt;
    }

    /// The first flag given that sets how one activity is drawn; empty if there is none.
    QString firstSetting() const;

    void refuse(const QString& text) { m_problems.push_back({text}); }
    const Problems& problems() const { return m_problems; }

private:
    void readVerb();
    void checkUse();
    std::optional<int> positionAmong(const QString& name, const QStringList& words);

    QCommandLineParser m_parser;
    Verb m_verb = Verb::Help;
    Problems m_problems;
};

} // namespace fairteams::cli
