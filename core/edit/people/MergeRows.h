#pragma once

#include "core/model/Class.h"
#include "core/read/ImportedTable.h"

namespace fairteams {

/// What a row replaces of someone who is in the class already. A blank in the row never replaces anything.
enum class Replaces {
    Nothing,      ///< It only fills in blanks.
    AllButRating, ///< Their mark in the activity's rating column stays.
    All,
};

struct MergeChoices {
    Replaces replaces = Replaces::All;
    bool takeAttendance = false;
};

/// Writes rows into the class. Each cell goes to the column of its header's name, which is made if need be, and ratings
/// without a header go to the activity's rating column. An activity without any marks takes the table's as its rating.
/// `known` has an id for each row, or None for someone to add at the end. Gives everyone's id.
People mergeRows(Class& whole, ActivityId activity, const ImportedTable& table, const People& known,
                 MergeChoices choices = {});

/// For people who join a class. Where one side calls its marks just "Rating" and lacks the other's column, the two are
/// the same thing, so the table's ratings lose their header.
ImportedTable withRatingsMatched(ImportedTable table, const Class& whole, ActivityId activity);

/// For each row, who it is among these people of the class, or None.
struct KnownPeople {
    People ids;
    QStringList inDoubt; ///< See Identities.
};
KnownPeople findKnown(const Class& whole, ActivityId activity, const std::vector<Person>& among,
                      const ImportedTable& table);

/// Puts these people in this order, among the positions that they hold.
void orderPeople(Class& whole, const People& order);

} // namespace fairteams
