#include "ui/teams/RouteModel.h"

#include "ui/widgets/BibColours.h"

#include <QPainter>
#include <QPixmap>

namespace fairteams {

namespace {

/// With an edge, so that white shows on a light table and black on a dark one.
QPixmap swatchOf(std::optional<Bib> bib)
{
    QPixmap swatch(14, 14);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(1, 1, 12, 12, coloursOf(bib).fill);
    return swatch;
}

} // namespace

void RouteModel::setHandout(Handout handout)
{
    beginResetModel();
    m_handout = std::move(handout);
    m_routes = routesOf(m_handout);
    endResetModel();
}

QVariant RouteModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Route& route = m_routes[index.row()];
    if (index.column() == 0)
        return role == Qt::DisplayRole ? route.person.name : QVariant();
    const int place = route.places[index.column() - 1];
    const std::vector<HandoutTeam>& teams = m_handout.rounds[index.column() - 1].teams;
    if (role == Qt::DisplayRole) {
        if (place >= 0)
            return teams[place].nameWithRoom();
        return place == benchPlace ? tr("Bench") : QStringLiteral("–");
    }
    return role == Qt::DecorationRole && place >= 0 ? swatchOf(teams[place].bib) : QVariant();
}

QVariant RouteModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == 0 ? tr("Name") : m_handout.roundName(section - 1);
}

} // namespace fairteams
