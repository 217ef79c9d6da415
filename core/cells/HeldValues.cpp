#include "core/cells/HeldValues.h"

namespace fairteams {

HeldValues::HeldValues(const Roster& roster, const std::vector<GoalColumn>& columns)
{
    for (int goal = 0; goal < count(columns); ++goal) {
        const GoalColumn& each = columns[goal];
        if (each.column.isTag()) {
            m_tags.emplace(each.column.id, goal);
            continue;
        }
        CellCounts cells;
        for (const Participant& person : roster.people)
            ++cells[each.cellOf(person)];
        cells.remove(QString());
        const bool onlyYes = each.goal.value.isEmpty() && each.column.kind == ColumnKind::YesOrNo;
        m_questions.emplace(goal, Question{each, CellValues(cells, each.column.kind),
                                           onlyYes ? tagValue : valueKey(each.goal.value, each.column.kind)});
    }
}

std::vector<HeldValue> HeldValues::of(const Participant& person) const
{
    std::vector<HeldValue> held;
    for (const auto& [goal, question] : m_questions) {
        for (const QString& key : question.values.keysOf(question.column.cellOf(person))) {
            if (question.wanted.isEmpty() || key == question.wanted)
                held.push_back({goal, key});
        }
    }
    for (auto cell = person.cells.keyBegin(); cell != person.cells.keyEnd() && !m_tags.empty(); ++cell) {
        for (auto [tag, end] = m_tags.equal_range(*cell); tag != end; ++tag)
            held.push_back({tag->second, tagValue});
    }
    return held;
}

std::map<HeldValue, int> HeldValues::holdersAmong(const People& people, const RosterIndex& index) const
{
    std::map<HeldValue, int> holders;
    for (const PersonId id : people) {
        for (const HeldValue& value : of(*index.find(id)))
            ++holders[value];
    }
    return holders;
}

QString HeldValues::spellingOf(const HeldValue& value) const
{
    const auto found = m_questions.find(value.goal);
    return found == m_questions.end() ? value.key : found->second.values.spellingOf(value.key);
}

bool HeldValues::isSingle(int goal) const
{
    const auto found = m_questions.find(goal);
    return found == m_questions.end() || !found->second.wanted.isEmpty() ||
           found->second.values.spellings().size() == 1;
}

} // namespace fairteams
