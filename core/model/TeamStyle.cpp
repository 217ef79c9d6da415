#include "core/model/TeamStyle.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Problem.h"
#include "core/base/Tr.h"

namespace fairteams {

namespace {

QStringList themedNames(Naming naming)
{
    switch (naming) {
    case Naming::Animals:
        //: Team names, separated by commas.
        return Tr::tr("Sharks,Wolves,Eagles,Tigers,Pandas,Foxes,Otters,Bears,Falcons,Dolphins,Lions,Owls").split(u',');
    case Naming::Space:
        //: Team names, separated by commas.
        return Tr::tr("Comets,Rockets,Meteors,Stars,Planets,Moons,Galaxies,Satellites,Pulsars,Suns,Asteroids,Quasars")
            .split(u',');
    case Naming::Nature:
        //: Team names, separated by commas.
        return Tr::tr("Oak,River,Summit,Meadow,Glacier,Canyon,Forest,Island,Volcano,Lagoon,Dune,Reef").split(u',');
    default:
        return {};
    }
}

} // namespace

std::vector<Bib> allBibs()
{
    using enum Bib;
    return {Red, Blue, Yellow, Green, Orange, Purple, Pink, White, Black, Teal, Brown, Grey};
}

QString bibWord(Bib bib)
{
    const QStringList words{Tr::tr("Red"),    Tr::tr("Blue"),   Tr::tr("Yellow"), Tr::tr("Green"),
                            Tr::tr("Orange"), Tr::tr("Purple"), Tr::tr("Pink"),   Tr::tr("White"),
                            Tr::tr("Black"),  Tr::tr("Teal"),   Tr::tr("Brown"),  Tr::tr("Grey")};
    return words[static_cast<int>(bib)];
}

QString bibLabel(std::optional<Bib> bib, const QString& teamName)
{
    return bib && bibWord(*bib).compare(teamName, Qt::CaseInsensitive) != 0 ? bibWord(*bib) : QString();
}

QStringList namesInList(const QString& text)
{
    QStringList names = text.split(text.contains(u';') ? u';' : u',');
    for (QString& name : names)
        name = tidied(name).left(limits::maxNameLength);
    while (!names.isEmpty() && names.last().isEmpty())
        names.removeLast();
    return names.mid(0, limits::maxTeams);
}

QString asTypedList(const QStringList& names)
{
    return names.join(names.join(u' ').contains(u',') ? QStringLiteral("; ") : QStringLiteral(", "));
}

QString TeamStyle::name(int team) const
{
    QString chosen = renamed.value(team);
    if (chosen.isEmpty())
        chosen = topics.value(team);
    if (chosen.isEmpty() && naming == Naming::Colours && bib(team))
        chosen = bibWord(*bib(team));
    if (chosen.isEmpty() && naming == Naming::Tables)
        chosen = Tr::tr("Table %1").arg(team + 1);
    if (chosen.isEmpty())
        chosen = (naming == Naming::Own ? ownNames : themedNames(naming)).value(team);
    return chosen.isEmpty() ? Tr::tr("Team %1").arg(team + 1) : chosen;
}

void TeamStyle::setName(int team, const QString& wanted)
{
    renamed.remove(team);
    if (name(team) != wanted)
        renamed.insert(team, wanted);
}

std::optional<Bib> TeamStyle::bib(int team) const
{
    return team < count(bibs) ? std::optional(bibs[team]) : std::nullopt;
}

} // namespace fairteams
