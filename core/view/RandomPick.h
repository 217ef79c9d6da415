#pragma once

#include "core/base/Random.h"
#include "core/model/Person.h"
#include <set>

namespace fairteams {

/// Picks one person at a time. Nobody has a second turn until all who are here have had one, or two turns running.
class RandomPick
{
public:
    /// None if nobody is here.
    PersonId next(const People& here, Random& random);

private:
    std::set<PersonId> m_picked;
    PersonId m_last = PersonId::None;
};

} // namespace fairteams
