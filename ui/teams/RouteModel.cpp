#include "ui/teams/RouteModel.h"

#include "ui/common/BibColours.h"

namespace fairteams {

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
    return role == Qt::DecorationRole && place >= 0 ? coloursOf(m_style.bib(place)).fill : QVariant();
}

QVariant RouteModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == 0 ? tr("Name") : tr("Round %1").arg(section);
}

} // namespace fairteams
