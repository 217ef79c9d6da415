#include "core/view/paper/Reprints.h"

#include "core/view/paper/Slips.h"
#include <algorithm>

namespace fairteams {

namespace {

Fingerprint fingerprintOfSlip(const Slip& slip, PaperKind kind)
{
    QStringList words{slip.person.name, kind == PaperKind::Slips ? QString() : slip.person.details};
    std::vector<SlipStop> stops;
    if (kind != PaperKind::BadgesWithoutRoute)
        stops = kind == PaperKind::Slips ? slip.stops : stopsOnBadge(slip);
    for (const SlipStop& stop : stops)
        words += {withTime(stop.time, stop.title), stop.room, stop.team,
                  QString::number(stop.bib ? static_cast<int>(*stop.bib) : -1), stop.note};
    return fingerprintOf(words.join(u'\n').toUtf8());
}

std::vector<Slip> slipsFor(const Class& whole, ActivityId open, const SheetRequest& request)
{
    const Programme programme(whole, open);
    const auto own =
        std::ranges::find(programme.parts(), open, [](const ActivityView& part) { return part.activity.id; });
    const Handout handout =
        sheetContent(programme, own == programme.parts().end() ? viewOf(whole, open) : *own, request).handout;
    return slipsOf(handout,
                   routesOf(handout, request.kind == SheetKind::Slips ? Listed::Players : Listed::EveryoneHere));
}

PaperKind paperKindOf(const SheetRequest& request)
{
    if (request.kind == SheetKind::Slips)
        return PaperKind::Slips;
    return request.routeOnBadges ? PaperKind::Badges : PaperKind::BadgesWithoutRoute;
}

} // namespace

void notePrinted(Paperwork& paper, const Class& whole, ActivityId open, const SheetRequest& request)
{
    const PaperKind kind = paperKindOf(request);
    const PrintedPaper fresh{kind, whole.isOnAgenda(open) && !request.onlyOpen ? ActivityId::None : open,
                             kind == PaperKind::Slips ? ColumnId::None : request.badgeColumn};
    const auto isOfSameSort = [&](const PrintedPaper& other) {
        return other.activity == fresh.activity && (other.kind == PaperKind::Slips) == (kind == PaperKind::Slips);
    };
    // New paper takes the place of the old, whatever was on that.
    if (request.only.empty())
        std::erase_if(paper.printed, isOfSameSort);
    auto same = std::ranges::find_if(paper.printed, isOfSameSort);
    if (same == paper.printed.end())
        same = paper.printed.insert(same, fresh);
    same->isForAll |= request.only.empty();
    SheetRequest likeTheOthers = request;
    likeTheOthers.badgeColumn = same->column;
    for (const Slip& slip : slipsFor(whole, open, likeTheOthers))
        same->said[slip.person.id] = fingerprintOfSlip(slip, same->kind);
}

std::vector<Reprint> reprintsOf(const Class& whole, ActivityId open)
{
    std::vector<Reprint> reprints;
    for (int at = 0; at < count(whole.paper.printed); ++at) {
        const PrintedPaper& paper = whole.paper.printed[at];
        if (paper.activity != open && !(paper.activity == ActivityId::None && whole.isOnAgenda(open)))
            continue;
        SheetRequest request{.kind = paper.kind == PaperKind::Slips ? SheetKind::Slips : SheetKind::Badges,
                             .badgeColumn = paper.column,
                             .onlyOpen = paper.activity == open,
                             .routeOnBadges = paper.kind != PaperKind::BadgesWithoutRoute};
        for (const Slip& slip : slipsFor(whole, open, request)) {
            const auto said = paper.said.find(slip.person.id);
            if (said == paper.said.end() ? paper.isForAll : said->second != fingerprintOfSlip(slip, paper.kind))
                request.only.push_back(slip.person.id);
        }
        if (!request.only.empty())
            reprints.push_back({at, std::move(request)});
    }
    return reprints;
}

std::set<PersonId> peopleToReprint(const Class& whole, ActivityId open)
{
    std::set<PersonId> people;
    for (const Reprint& reprint : reprintsOf(whole, open))
        people.insert(reprint.request.only.begin(), reprint.request.only.end());
    return people;
}

} // namespace fairteams
