#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace fairteams::testing {

/// One finished run of the real fairteams-cli.
struct CliRun {
    int status = -1; ///< -1 if it did not start, or crashed.
    QByteArray output;
    QString errors;

    /// The JSON object on each line of the output.
    std::vector<QJsonObject> draws() const
    {
        std::vector<QJsonObject> objects;
        for (const QByteArray& line : output.split('\n')) {
            if (!line.isEmpty())
                objects.push_back(QJsonDocument::fromJson(line).object());
        }
        return objects;
    }

    QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    QJsonObject round(int number = 0) const { return json().value("rounds")[number].toObject(); }
};

/// Splits the arguments at spaces outside single quotes. Standard output goes to `outputFile` if there is one.
inline CliRun runCli(QString arguments, const QByteArray& input = {}, const QString& folder = {},
                     const QString& outputFile = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardOutputFile(outputFile);
    process.start(QCoreApplication::applicationDirPath() + "/fairteams-cli",
                  QProcess::splitCommand(arguments.replace(u'\'', u'"')));
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError()).remove(u'\r')};
}

/// "P1", "P2" and so on, a line each, with ratings from 1 up if asked.
inline QByteArray numberedPeople(int people, bool rated = false)
{
    QByteArray list;
    for (int i = 1; i <= people; ++i)
        list += 'P' + QByteArray::number(i) + (rated ? ": " + QByteArray::number(i) : QByteArray()) + '\n';
    return list;
}

inline QStringList namesOfMembers(const QJsonValue& members)
{
    QStringList names;
    for (const auto& member : members.toArray())
        names += member.toObject().value("name").toString();
    return names;
}

inline QList<QStringList> teamsOfRound(const QJsonValue& round)
{
    QList<QStringList> teams;
    for (const auto& team : round["teams"].toArray())
        teams += namesOfMembers(team.toObject().value("members"));
    return teams;
}

/// The team from 0, or -1.
inline int teamOfName(const QJsonValue& round, const QString& name)
{
    const QList<QStringList> teams = teamsOfRound(round);
    for (int team = 0; team < teams.size(); ++team) {
        if (teams[team].contains(name))
            return team;
    }
    return -1;
}

} // namespace fairteams::testing
