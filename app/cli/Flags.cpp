#include "app/cli/Flags.h"

#include "core/export/ExportKinds.h"
#include <QMap>
#include <QSet>

namespace fairteams::cli {

namespace {

enum class Use {
    Both, ///< With every verb.
    Read,
    Split,           ///< A setting of an activity: with split and activity.
    SplitRepeatedly, ///< The same, and it may be given several times.
    Draw,            ///< About one call of split, and not stored.
    Activity,
};

bool goesWith(Use use, Verb verb)
{
    const bool setting = use == Use::Split || use == Use::SplitRepeatedly;
    return use == Use::Both || (setting && verb != Verb::Read) || (use == Use::Read && verb == Verb::Read) ||
           (use == Use::Draw && verb == Verb::Split) || (use == Use::Activity && verb == Verb::Activity);
}

const char* verbOf(Use use)
{
    if (use == Use::Read)
        return "read";
    if (use == Use::Activity)
        return "activity";
    return use == Use::Draw ? "split" : "split and activity";
}

struct Flag {
    const char* name;
    const char* value; ///< Empty for a switch.
    Use use;
    const char* help;
};

constexpr std::array knownFlags{
    Flag{"teams", "N", Use::Split, "make N teams"},
    Flag{"size", "P", Use::Split, "make teams of P people"},
    Flag{"sizes", "5,3,2", Use::Split, "make teams of these sizes"},
    Flag{"capacities", "12,4,9", Use::Split, "make even teams of at most these sizes"},
    Flag{"leftover", "HOW", Use::Split, "with --size: even (default), last, join or bench"},
    Flag{"mode", "MODE", Use::Split, "equal, skill (default with ratings), similar, random"},
    Flag{"lower-is-better", "", Use::Split, "the smallest rating is the best"},
    Flag{"higher-is-better", "", Use::Split, "the largest is, also of times"},
    Flag{"balance", "BY", Use::Split, "compare by total, average or auto (default)"},
    Flag{"unrated", "AS", Use::Split, "no rating counts as average (default) or zero"},
    Flag{"tolerance", "X", Use::Split, "accept a spread X above the smallest, or auto"},
    Flag{"together", "\"Ava, Ben\"", Use::SplitRepeatedly, "keep them in one team; repeatable"},
    Flag{"apart", "\"Ava, Cy\"", Use::SplitRepeatedly, "keep them in different teams; repeatable"},
    Flag{"pin", "\"Ava=2\"", Use::SplitRepeatedly, "fix a person to a team, or one of 1,2; repeatable"},
    Flag{"prefer-together", "\"A, B\"", Use::SplitRepeatedly, "together if possible; repeatable"},
    Flag{"prefer-apart", "\"A, B\"", Use::SplitRepeatedly, "apart if possible; repeatable"},
    Flag{"meet", "\"Ava: Ben, Cy\"", Use::SplitRepeatedly, "Ava meets each in some round; repeatable"},
    Flag{"break-rules", "", Use::Draw, "where rules clash, break as few as possible"},
    Flag{"mix", "COLUMN[=VALUE]", Use::SplitRepeatedly, "spread its values evenly, or one; repeatable"},
    Flag{"even", "COLUMN", Use::SplitRepeatedly, "even out its team averages; repeatable"},
    Flag{"same", "COLUMN", Use::SplitRepeatedly, "no team holds two of its values; repeatable"},
    Flag{"not-with", "COLUMN", Use::SplitRepeatedly, "keep people from those whom it names"},
    Flag{"never-alone", "COLUMN=V", Use::SplitRepeatedly, "no lone holder of V, or of any value; repeatable"},
    Flag{"friends", "COLUMN", Use::SplitRepeatedly, "give each one of those whom it names; repeatable"},
    Flag{"wish", "\"Ava: Ben, Cy\"", Use::SplitRepeatedly, "give Ava one of these; repeatable"},
    Flag{"choices", "COLUMN", Use::SplitRepeatedly, "a team for each topic; first choice first"},
    Flag{"places", "\"Art=4-12\"", Use::SplitRepeatedly, "a topic's sizes, * for all others; repeatable"},
    Flag{"split-strongest", "", Use::Split, "put the strongest in different teams"},
    Flag{"absent", "\"Ava, Ben\"", Use::SplitRepeatedly, "leave them out of this draw"},
    Flag{"remember", "", Use::Draw, "add this draw to the class file's history"},
    Flag{"names", "\"Sharks, Wolves\"", Use::Split, "name the teams"},
    Flag{"rounds", "R", Use::Split, "plan R rounds together"},
    Flag{"hosts", "", Use::Split, "keep each leader in one team throughout"},
    Flag{"stations", "", Use::Split, "have everyone visit different teams"},
    Flag{"leaders-take-turns", "", Use::Split, "pick as leaders those who have led least"},
    Flag{"rooms", "\"Hall, Lab\"", Use::Split, "say where each team meets"},
    Flag{"league", "", Use::Split, "have every team play every other"},
    Flag{"twice", "", Use::Split, "with --league: add return games"},
    Flag{"groups", "N", Use::Split, "with --league: play within N groups of level strength"},
    Flag{"circuit", "\"Rope, Mat\"", Use::Split, "have the teams visit these stations in turn"},
    Flag{"matches", "", Use::Split, "give each team one opponent in each round"},
    Flag{"pitches", "N", Use::Split, "play at most N games at a time"},
    Flag{"minutes", "M", Use::Draw, "say how long a game can be in M minutes"},
    Flag{"saved", "", Use::Draw, "print the file's own teams and scores; no draw"},
    Flag{"keep-teams", "", Use::Draw, "keep the file's teams, and place the others"},
    Flag{"time", "09:30", Use::Activity, "with activity: its place on the agenda"},
    Flag{"length", "M", Use::Activity, "with activity: the minutes of each round"},
    Flag{"break", "", Use::Activity, "with activity: it has no teams"},
    Flag{"join", "NAME", Use::Activity, "with activity: that one's teams stay whole"},
    Flag{"across", "NAME", Use::Activity, "with activity: a share of each of that one's teams"},
    Flag{"again", "NAME", Use::Activity, "with activity: that one's teams, as they are"},
    Flag{"reset", "", Use::Activity, "with activity: start from the defaults"},
    Flag{"activity", "NAME", Use::Draw, "draw that activity of a class"},
    Flag{"agenda", "", Use::Draw, "plan all named activities together"},
    Flag{"seed", "N", Use::Draw, "make the draw repeatable"},
    Flag{"draws", "N", Use::Draw, "make N independent draws, as text or json"},
    Flag{"format", "FORMAT", Use::Draw, "one of the formats below; text by default"},
    Flag{"csv", "DIALECT", Use::Draw, "comma (default), or semicolon with decimal commas"},
    Flag{"output", "FILE", Use::Draw, "write to a file instead of standard output"},
    Flag{"by-person", "", Use::Draw, "as csv or xlsx: a row for each person"},
    Flag{"hide-ratings", "", Use::Draw, "leave out ratings, totals and rules"},
    Flag{"encoding", "NAME", Use::Both, "of a text file that is not UTF-8, or system"},
    Flag{"name-column", "NAME", Use::Both, "the column that holds the names"},
    Flag{"skill-column", "NAME", Use::Both, "the column that holds the ratings"},
    Flag{"team-column", "NAME", Use::Both, "the column that holds the teams"},
    Flag{"sheet", "NAME", Use::Both, "the sheet of a workbook"},
    Flag{"all-rows", "", Use::Both, "let those marked as not coming play; read hidden rows"},
    Flag{"save", "FILE", Use::Read, "with read: write the roster as a class file"},
    Flag{"replace", "", Use::Read, "with --save: replace a class that is there"},
    Flag{"help", "", Use::Both, "show this help"},
    Flag{"version", "", Use::Both, "show the version"},
};

} // namespace

Flags::Flags(const QStringList& arguments)
{
    for (const Flag& flag : knownFlags)
        m_parser.addOption({QString(flag.name), flag.help, flag.value});
    m_parser.addOption(QCommandLineOption("h"));
    if (!m_parser.parse(arguments))
        refuse(m_parser.errorText() + " See fairteams-cli --help.");
    else if (has("version"))
        m_verb = Verb::Version;
    else if (!has("help") && !has("h"))
        readVerb();
}

QString Flags::helpText()
{
    constexpr int flagWidth = 28;
    QString text = "Usage: fairteams-cli split FILE [options]   make teams\n"
                   "       fairteams-cli read FILE [options]    print the people as JSON\n"
                   "       fairteams-cli activity CLASS NAME [options]\n"
                   "                                            store the options as an activity\n\n"
                   "FILE is a list of names, a CSV file, a workbook (.xlsx, .ods), a class file,\n"
                   "or - for standard input. Example: fairteams-cli split class.txt --teams 4\n\n";
    for (const Flag& flag : knownFlags)
        text += QStringLiteral("  --%1 %2").arg(flag.name, flag.value).leftJustified(flagWidth) + flag.help + u'\n';
    text += "\nFormats: " + exportWords().join(", ") + ".\n";
    return text + "\nExit status: 0 done, 1 no split keeps the rules, 2 bad input or a failed write,\n"
                  "3 the search gave up on the rules.\n";
}

std::optional<quint64> Flags::number(const QString& name, quint64 least, quint64 most)
{
    bool isNumber = false;
    if (const quint64 value = text(name).toULongLong(&isNumber); isNumber && value >= least && value <= most)
        return value;
    if (has(name)) {
        refuse(QStringLiteral("--%1 takes a whole number from %2 to the limit of %3, not “%4”.")
                   .arg(name, QString::number(least), QLocale().toString(most), text(name)));
    }
    return std::nullopt;
}

QString Flags::firstSetting() const
{
    const QStringList aboutPeople{"together", "apart", "prefer-together", "prefer-apart", "meet", "absent"};
    for (const Flag& flag : knownFlags) {
        if (goesWith(flag.use, Verb::Activity) && flag.use != Use::Both && has(flag.name) &&
            !aboutPeople.contains(flag.name))
            return flag.name;
    }
    return has("skill-column") ? "skill-column" : "";
}

void Flags::readVerb()
{
    const QStringList words = m_parser.positionalArguments();
    const QMap<QString, Verb> verbs{{"read", Verb::Read}, {"split", Verb::Split}, {"activity", Verb::Activity}};
    m_verb = verbs.value(words.value(0), Verb::Split);
    const int mostWords = m_verb == Verb::Activity ? 3 : 2;
    if (!verbs.contains(words.value(0)))
        refuse(
            "Start with split, read or activity, as in: fairteams-cli split class.txt --teams 4. See fairteams-cli --help.");
    else if (words.value(1).isEmpty())
        refuse("Name the file with the people, or - for standard input.");
    else if (words.size() > mostWords)
        refuse(
            QStringLiteral("“%1” is one word too many. Put quotes around a value with spaces.").arg(words[mostWords]));
    else
        checkUse();
}

void Flags::checkUse()
{
    for (const Flag& flag : knownFlags) {
        if (!has(flag.name))
            continue;
        const QStringList values = *flag.value != '\0' ? texts(flag.name) : QStringList();
        if (!goesWith(flag.use, m_verb))
            refuse(QStringLiteral("--%1 goes with %2 only.").arg(flag.name, verbOf(flag.use)));
        else if (flag.use != Use::SplitRepeatedly && QSet(values.begin(), values.end()).size() > 1)
            refuse(QStringLiteral("--%1 is given with different values. Keep one.").arg(flag.name));
        else if (values.contains(QString()) && flag.name != QStringLiteral("absent"))
            refuse(QStringLiteral("--%1 needs a value.").arg(flag.name));
    }
}

std::optional<int> Flags::positionAmong(const QString& name, const QStringList& words)
{
    if (const qsizetype at = words.indexOf(text(name).toLower()); at >= 0)
        return static_cast<int>(at);
    if (has(name))
        refuse(QStringLiteral("--%1 takes one of %2, not “%3”.").arg(name, words.join(", "), text(name)));
    return std::nullopt;
}

} // namespace fairteams::cli
