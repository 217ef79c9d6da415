#include "core/edit/people/KeepSource.h"

#include <unordered_map>

namespace fairteams {

void keepSource(Class& whole, const Imported& imported, const People& people)
{
    whole.source = imported.source;
    for (SourceColumn& source : whole.source) {
        if (const Column* column = std::as_const(whole).column(source.header);
            column != nullptr && source.role == SourceRole::Other)
            source.column = column->id;
    }
    std::unordered_map<PersonId, Person*> byId;
    for (Person& person : whole.people)
        byId[person.id] = &person;
    for (int at = 0; at < std::min(count(people), count(imported.sourceCells)); ++at) {
        Person& person = *byId.at(people[at]);
        person.sourceCells = imported.sourceCells[at];
        for (const SourceColumn& source : whole.source) {
            if (source.role == SourceRole::Other)
                continue;
            if (person.sourceCells.value(source.header) == heldAs(source.role, person))
                person.sourceCells.remove(source.header);
            else if (source.role != SourceRole::Email)
                person.sourceCells.insert(
                    {{source.header, person.sourceCells.value(source.header)}, {QString(), person.name}});
        }
    }
}

} // namespace fairteams
