#include "core/plan/anneal/RoundSweep.h"

#include "core/solve/Acceptance.h"
#include <algorithm>

namespace fairteams {

namespace {

constexpr int quantileCount = 1024;
/// The most teams that a unit is offered in one sweep, and the most partners in each.
constexpr int mostOffered = 16;

} // namespace

RoundSweep::RoundSweep(const PairPrices& prices, Random& random)
    : m_prices(prices)
    , m_random(random)
    , m_quantiles(quantileCount)
    , m_matePrices(prices.people())
    , m_turnPrices(prices.people())
{
    for (double& quantile : m_quantiles)
        quantile = riseAllowed(random);
}

void RoundSweep::run(int round, DraftRound& teams, const AnnealParameters& parameters, StepBudget& budget)
{
    m_parameters = parameters;
    begin(round, teams);
    offerToAll(budget);
    budget.spend(std::exchange(m_steps, 0) + 3 * m_now->takeSteps());
    teams.teamOf = m_now->teamOf();
    Q_ASSERT(!budget.isSpent() || m_now->isTrue());
}

void RoundSweep::offerToAll(StepBudget& budget)
{
    const int units = count(m_now->teamOf());
    const int teams = m_now->instance().teams();
    const int firstUnit = m_random.below(units);
    for (int turn = 0; turn < units && !budget.isSpent(); ++turn) {
        const int at = (firstUnit + turn) % units;
        if (!isFree(at) || !wantsToMove(at))
            continue;
        m_nextQuantile = m_random.below(quantileCount);
        const int firstTeam = m_random.below(teams);
        for (int offered = 0; offered < std::min(teams, mostOffered) && wantsToMove(at); ++offered)
            offerTeam(at, (firstTeam + offered) % teams);
        budget.spend(std::exchange(m_steps, 0));
    }
}

void RoundSweep::begin(int round, DraftRound& teams)
{
    m_round = round;
    m_teams = &teams;
    m_stations = m_prices.hasStations(round);
    const Instance& instance = *teams.instance;
    if (m_now && &m_now->instance() == &instance)
        m_now->assign(teams.teamOf);
    else
        m_now.emplace(instance, teams.teamOf);
    m_needsBundles = spread().isOn() || instance.objective.even.isOn() || instance.objective.friends.isOn() ||
                     instance.units.size() < instance.people.size();
    m_people.clear();
    m_firstPerson.assign(1, 0);
    m_seated.resize(instance.teams());
    std::ranges::for_each(m_seated, &std::vector<int>::clear);
    for (int at = 0; at < count(instance.units); ++at) {
        for (const int member : unit(at).people) {
            m_people.push_back(m_prices.positionsIn(round)[member]);
            seat(m_people.back(), teams.teamOf[at]);
        }
        m_firstPerson.push_back(count(m_people));
    }
    // A turn costs about as much as a meeting, and least for someone who is due.
    if (m_parameters.pricesTurns && m_prices.turns().isOn()) {
        for (const int person : m_people) {
            const int change = m_prices.turns().change(person, round);
            m_turnPrices[person] = 200 + 100 * std::clamp(change, -1, 1) + 20 * std::clamp(change, -5, 5);
            m_steps += 20;
        }
    }
    if (m_prices.opponents().isOn())
        m_pairing.emplace(m_prices.opponents(), m_seated, teams.opponents, m_parameters.gapPrice);
    // This keeps the end of the last unit's people addressable.
    m_people.push_back(0);
    m_steps += 30 * count(m_people);
}

bool RoundSweep::wantsToMove(int at)
{
    return m_pairing || priceNow(at) >= (m_parameters.onlyReturners ? m_parameters.returnPrice : 1);
}

int RoundSweep::turnPriceIn(int person, int team) const
{
    return m_parameters.pricesTurns && m_prices.turns().isLarger(m_round, m_now->sizes()[team]) ? m_turnPrices[person]
                                                                                                : 0;
}

/// What the unit would pay for the team's people, and for going there.
qint64 RoundSweep::priceIn(int at, int team)
{
    qint64 price = 0;
    for (const int person : peopleOf(at)) {
        for (const int mate : m_seated[team])
            price += m_prices.price(person, mate);
        price += turnPriceIn(person, team);
        if (m_stations)
            price += m_parameters.returnPrice * m_prices.visits(person, m_round, team);
        m_steps += count(m_seated[team]) + (m_stations ? 16 : 2);
    }
    return price;
}

qint64 RoundSweep::priceNow(int at)
{
    qint64 price = 0;
    for (const int person : peopleOf(at)) {
        price += m_matePrices[person] + turnPriceIn(person, m_now->teamOf()[at]);
        if (m_stations)
            price += m_parameters.returnPrice * m_prices.visits(person, m_round, m_now->teamOf()[at]);
        m_steps += m_stations ? 16 : 2;
    }
    return price;
}

qint64 RoundSweep::priceBetween(int first, int second) const
{
    qint64 price = 0;
    for (const int a : peopleOf(first)) {
        for (const int b : peopleOf(second))
            price += m_prices.price(a, b);
    }
    return price;
}

/// The change in price if the units join the team and nobody leaves it.
qint64 RoundSweep::priceOfLeaving(const UnitList& units, int team)
{
    qint64 change = 0;
    for (const int at : units) {
        change += priceIn(at, team) - priceNow(at);
        for (const int companion : units)
            change += priceBetween(at, companion);
    }
    return change;
}

double RoundSweep::priceOfGames(const UnitList& fromA, int a, const UnitList& fromB, int b)
{
    if (!m_pairing)
        return 0;
    const auto peopleIn = [this](const UnitList& units) {
        QVarLengthArray<int, 8> people;
        for (const int at : units)
            people.append(peopleOf(at).data(), count(peopleOf(at)));
        return people;
    };
    m_steps += 10 + 4 * count(m_seated[a]);
    return m_pairing->priceOfExchange(peopleIn(fromA), a, peopleIn(fromB), b);
}

double RoundSweep::mostRise()
{
    return m_quantiles[m_nextQuantile++ % quantileCount] * m_parameters.temperature;
}

void RoundSweep::offerTeam(int at, int team)
{
    const int home = m_now->teamOf()[at];
    if (team == home)
        return;
    // A swap can only pass a return on where a station has too many seats, so going alone comes first.
    if (m_stations && m_now->sizes()[home] > m_now->sizes()[team] && offer({at}, home, {}, team))
        return;
    if (m_pairing && at == m_now->members(home).back()) {
        m_pairing->offerOpponents(home, team, mostRise());
        m_steps += 10 + 4 * count(m_seated[home]) * count(m_seated[team]);
    }
    if (offerSwaps(at, team))
        return;
    if (m_needsBundles && offerBundles(at, team))
        return;
    if (m_stations && at == m_now->members(home).back())
        offerWholeTeam(home, team);
}

bool RoundSweep::offerSwaps(int at, int team)
{
    const int home = m_now->teamOf()[at];
    const qint64 leaving = priceIn(at, team) - priceNow(at);
    const int members = count(m_now->members(team));
    int seat = members > mostOffered ? m_random.below(members) : static_cast<int>(m_nextQuantile % members);
    for (int turn = 0; turn < std::min(members, mostOffered); ++turn) {
        seat = seat + 1 < members ? seat + 1 : 0;
        const int other = m_now->members(team)[seat];
        m_steps += 4;
        if (!isFree(other) || unit(other).size() != unit(at).size() ||
            !keepsBalance(home, team, spread().skills[other] - spread().skills[at]))
            continue;
        const qint64 between = priceBetween(at, other);
        const double room = mostRise() - static_cast<double>(leaving - between - priceNow(other)) -
                            priceOfGames({at}, home, {other}, team);
        if (room < 0 || static_cast<double>(priceIn(other, home) - between) > room)
            continue;
        if (exchange({at}, home, {other}, team))
            return true;
    }
    return false;
}

/// Groups need several people in return, and a tight balance is often kept only by two for two.
bool RoundSweep::offerBundles(int at, int team)
{
    const int home = m_now->teamOf()[at];
    const auto anyOf = [&](int from) { return m_now->members(from)[m_random.below(count(m_now->members(from)))]; };
    UnitList out{at};
    if (const int companion = anyOf(home); companion != at && isFree(companion))
        out.append(companion);
    int people = 0;
    qint64 skill = 0;
    const auto tally = [&](int moved, int sign) {
        people += sign * unit(moved).size();
        skill += sign * spread().skills[moved];
    };
    std::ranges::for_each(out, [&](int moved) { tally(moved, -1); });
    UnitList in;
    for (int tries = -2 * people; tries > 0 && people < -1; --tries) {
        if (const int other = anyOf(team); isFree(other) && !in.contains(other) && people + unit(other).size() < 0) {
            in.append(other);
            tally(other, 1);
        }
        m_steps += 8;
    }
    for (int seat = 0; seat < std::min(count(m_now->members(team)), mostOffered); ++seat) {
        const int last = m_now->members(team)[seat];
        m_steps += 4;
        if (people + unit(last).size() != 0 || !isFree(last) || in.contains(last) ||
            !keepsBalance(home, team, skill + spread().skills[last]))
            continue;
        in.append(last);
        if (offer(out, home, in, team))
            return true;
        in.removeLast();
    }
    return false;
}

/// Two teams trade stations, but for those who are pinned.
bool RoundSweep::offerWholeTeam(int a, int b)
{
    const auto freeUnitsOf = [&](int team) {
        UnitList units;
        std::ranges::copy_if(m_now->members(team), std::back_inserter(units), [&](int at) { return isFree(at); });
        return units;
    };
    return offer(freeUnitsOf(a), a, freeUnitsOf(b), b);
}

bool RoundSweep::offer(const UnitList& fromA, int a, const UnitList& fromB, int b)
{
    qint64 change = priceOfLeaving(fromA, b);
    change += priceOfLeaving(fromB, a);
    for (const int first : fromA) {
        for (const int second : fromB)
            change -= 2 * priceBetween(first, second);
    }
    m_steps += 2 * (count(fromA) + count(fromB)) * (count(fromA) + count(fromB));
    if (static_cast<double>(change) + priceOfGames(fromA, a, fromB, b) > mostRise())
        return false;
    return exchange(fromA, a, fromB, b);
}

/// A quick look at two teams alone, if `a` gains so much skill from `b`.
bool RoundSweep::keepsBalance(int a, int b, qint64 skill) const
{
    return skill == 0 ||
           qAbs(spread().strength(m_now->total(a) + skill, m_now->sizes()[a]) -
                spread().strength(m_now->total(b) - skill, m_now->sizes()[b])) <= spread().in(m_teams->ceilings);
}

/// Makes the exchange if the round stays within its ceilings.
bool RoundSweep::exchange(const UnitList& fromA, int a, const UnitList& fromB, int b)
{
    const auto strengths = [&] { return std::pair(m_now->strength(a), m_now->strength(b)); };
    const auto before = strengths();
    m_now->exchange(fromA, a, fromB, b);
    bool allowed = m_now->sizes()[a] > 0 && m_now->sizes()[b] > 0 && isWithin(m_now->runningCost(), m_teams->ceilings);
    if (allowed && strengths() != before) {
        const auto [weakest, strongest] = m_now->strengthRange();
        allowed = strongest - weakest <= spread().in(m_teams->ceilings);
        m_steps += count(m_seated);
    }
    if (allowed) {
        reseat(fromA, a, b);
        reseat(fromB, b, a);
    } else {
        m_now->exchange(fromA, b, fromB, a);
    }
    m_steps += 3 * m_now->takeSteps();
    return allowed;
}

void RoundSweep::reseat(const UnitList& units, int from, int to)
{
    for (const int at : units) {
        for (const int person : peopleOf(at)) {
            std::erase(m_seated[from], person);
            for (const int mate : m_seated[from])
                m_matePrices[mate] -= m_prices.price(person, mate);
            seat(person, to);
            if (m_pairing)
                m_pairing->move(person, from, to);
        }
    }
}

void RoundSweep::seat(int person, int team)
{
    m_matePrices[person] = 0;
    for (const int mate : m_seated[team]) {
        m_matePrices[person] += m_prices.price(person, mate);
        m_matePrices[mate] += m_prices.price(person, mate);
    }
    m_seated[team].push_back(person);
    m_steps += 4 * count(m_seated[team]);
}

} // namespace fairteams
