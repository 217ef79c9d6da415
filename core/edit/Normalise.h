#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// What follows from any edit, whichever activity it was made in: mentions follow their people, columns have the kind
/// that their cells show, and nothing refers to a column, a team or an activity that is gone.
void normalise(Class& edited, const Class& before);

/// The part of that which concerns mentions. They follow their ids through renames. One of someone who has left keeps
/// id and name, and so sleeps, until someone arrives under that name. An unresolved name binds once it fits one person.
void rebindMentions(Class& edited, const Class& before);

} // namespace fairteams
