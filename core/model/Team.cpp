#include "core/model/Team.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Problem.h"
#include "core/base/Tr.h"
#include <QSet>
#include <algorithm>
#include <set>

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

QString TeamStyle::nameOf(const Team& team) const
{
    if (!team.name.isEmpty())
        return team.name;
    if (!team.topic.isEmpty())
        return team.topic;
    if (naming == Naming::Colours && team.bib)
        return bibWord(*team.bib);
    if (naming == Naming::Tables)
        return Tr::tr("Table %1").arg(team.number);
    const QString themed = (naming == Naming::Own ? ownNames : themedNames(naming)).value(team.number - 1);
    return themed.isEmpty() ? Tr::tr("Team %1").arg(team.number) : themed;
}

Team TeamList::at(int position) const
{
    if (position < count(all))
        return all[position];
    TeamList grown = *this;
    int anyId = 1;
    grown.growTo(position + 1, anyId);
    grown.all.back().id = TeamId::None;
    return grown.all.back();
}

int TeamList::positionOf(TeamId id) const
{
    const auto found = std::ranges::find(all, id, &Team::id);
    return found == all.end() ? -1 : static_cast<int>(found - all.begin());
}

void TeamList::partNamesakes()
{
    QSet<QString> taken;
    const auto isTaken = [&](const QString& name) { return taken.contains(name.toCaseFolded()); };
    std::vector<Team*> typedFirst;
    for (Team& team : all)
        typedFirst.push_back(&team);
    std::stable_partition(typedFirst.begin(), typedFirst.end(), [](const Team* team) { return !team->name.isEmpty(); });

    for (Team* team : typedFirst) {
        QString name = style.nameOf(*team);
        if (isTaken(name)) {
            constexpr int roomForNumber = 7;
            name = freeName(name.left(limits::maxNameLength - roomForNumber), isTaken);
            team->name = name;
        }
        taken += name.toCaseFolded();
    }
}

void TeamList::growTo(int teams, int& nextId)
{
    if (count(all) >= teams)
        return;
    std::set<int> numbers;
    std::vector<Bib> freeBibs = style.bibs;
    for (const Team& team : all) {
        numbers.insert(team.number);
        std::erase(freeBibs, team.bib);
    }
    auto bib = freeBibs.begin();
    for (int number = 1; count(all) < teams; ++number) {
        if (numbers.contains(number))
            continue;
        all.push_back({TeamId{nextId++}, number});
        if (bib != freeBibs.end())
            all.back().bib = *bib++;
    }
}

} // namespace fairteams
