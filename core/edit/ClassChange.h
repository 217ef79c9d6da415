#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// What an edit changed, for undo. Of the long lists it holds only the stretch that differs, so that a step costs
/// little however large the class is, and no step ever has to be forgotten.
class ClassChange
{
public:
    /// The name is no part of it, since that belongs to the class's file, and neither is the paperwork.
    ClassChange(const Class& live, Class next);

    /// Makes the change; called again, it takes it back.
    void swapWith(Class& live);

private:
    template <typename Item>
    class Stretch
    {
    public:
        Stretch(const std::vector<Item>& live, std::vector<Item> next);
        void swapWith(std::vector<Item>& live);

    private:
        int m_first = 0;
        int m_liveCount = 0;
        std::vector<Item> m_items;
    };

    Stretch<Person> m_people;
    Stretch<Column> m_columns;
    Stretch<Rule> m_rules;
    Stretch<Activity> m_activities;
    Stretch<PastDraw> m_draws;
    Class m_rest; ///< Without those lists.
};

} // namespace fairteams
