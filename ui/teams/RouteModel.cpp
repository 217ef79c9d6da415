#include "ui/teams/RouteModel.h"

#include "ui/common/BibColours.h"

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

void RouteModel::setClass(const ClassData& data)
{
    beginResetModel();
    m_routes = routesOf(makeHandout(data, Audience::Pupils));
    m_style = data.style;
    m_rounds = count(data.plan.rounds);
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
    if (role == Qt::DisplayRole)
        return place >= 0 ? m_style.name(place) : (place == benchPlace ? tr("Bench") : QStringLiteral("–"));
    return role == Qt::DecorationRole && place >= 0 ? swatchOf(m_style.bib(place)) : QVariant();
}

QVariant RouteModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == 0 ? tr("Name") : tr("Round %1").arg(section);
}

} // namespace fairteams
