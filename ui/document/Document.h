#pragma once

#include "core/base/Random.h"
#include "core/model/Class.h"
#include "core/view/Audience.h"
#include "core/view/Programme.h"

#include <QObject>
#include <QThreadPool>
#include <QUndoStack>

namespace fairteams {

/// Which parts of the class a change touched.
struct Changes {
    bool roster = false;
    bool rules = false;
    bool options = false;
    bool style = false;
    bool plan = false;
    bool history = false;
    bool name = false;
    bool reset = false; ///< Another class took the place of the old one; all other flags are set too.
    bool undoOrRedo = false;
    bool activity = false; ///< Another activity is open.

    bool operator==(const Changes&) const = default;
};

/// Consecutive edits of one kind, other than Never, become one undo step.
enum class Merge { Never = -1, ListTyping, RuleTyping, NameTyping, Option };

/// The open class and its undo stack. Views read data(), change it through edit(), and follow changed().
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(std::function<Random()> random = Random::system, QObject* parent = nullptr);

    const Class& whole() const { return m_whole; }
    ActivityId activity() const { return m_activity; }
    /// It is no step to undo, but undo opens the activity in which its step was made.
    void openActivity(ActivityId activity);
    /// The class as the open activity sees it.
    const ActivityView& data() const { return m_data; }
    /// What may be on screen: data() or, while ratings are hidden, its public part. Views show this, and edit data().
    const ActivityView& shown() const { return m_publicPart ? *m_publicPart : m_data; }
    Audience audience() const { return m_publicPart ? Audience::Pupils : Audience::Teacher; }
    /// What is handed out: the agenda, or the open activity.
    Programme programme() const { return m_whole.isOnAgenda(m_activity) ? Programme(m_whole, m_activity) : m_data; }
    QUndoStack* undoStack() { return &m_undoStack; }

    /// The one thread on which the class is drawn, replanned and saved.
    QThreadPool* worker() { return &m_worker; }

    /// Chance for a draw or an edit.
    Random random() const { return m_random(); }

    /// Runs `change` on a copy of the data and pushes the outcome as one undo step, unless nothing changed.
    /// The text appears in menus that pupils may see, so it holds no name, rating or rule.
    void edit(const QString& undoText, const std::function<void(ActivityView&)>& change, Merge merge = Merge::Never);

    /// The same for a change that reaches past the open activity, such as one to a column.
    void editClass(const QString& undoText, const std::function<void(Class&)>& change, Merge merge = Merge::Never);

    /// Asks before an edit that is seldom meant. Until the window sets a way to ask, the answer is yes.
    std::function<bool(const QString& question, const QString& action)> confirm = [](auto&&...) { return true; };

    /// Replaces everything and clears the undo stack.
    void reset(Class whole);

    /// The class's name belongs to its file, so it is outside undo.
    void setName(const QString& name);

    /// While set, nothing on screen or in an export shows a rating, total, rule or rule warning.
    bool ratingsHidden() const { return m_publicPart.has_value(); }
    void setRatingsHidden(bool hidden);

signals:
    void changed(fairteams::Changes changes);
    void ratingsHiddenChanged(bool hidden);
    /// The change just made gave these latecomers their places.
    void seated(const fairteams::People& people);

private:
    friend class SwapCommand;

    /// Brings data() up to date with the class, and says what changed in it.
    void followClass(bool rosterTouched, bool undoOrRedo);
    void announce(Changes changes);

    std::function<Random()> m_random;
    Class m_whole;
    ActivityId m_activity = m_whole.activities.front().info.id;
    ActivityView m_data;
    std::optional<ActivityView> m_publicPart; ///< Set while ratings are hidden.
    QUndoStack m_undoStack;
    QThreadPool m_worker;
};

} // namespace fairteams
