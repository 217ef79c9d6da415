#include "core/store/PastDraws.h"

namespace fairteams {

void restorePastDraw(ClassData& data, int position)
{
    const PastDraw& past = data.history.draws[position];
    data.plan = past.plan;
    for (int team = 0; team < count(past.teamNames); ++team) {
        data.style.renamed.remove(team);
        if (data.style.name(team) != past.teamNames[team])
            data.style.renamed[team] = past.teamNames[team];
    }
}

} // namespace fairteams
