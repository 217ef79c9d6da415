#pragma once

#include "core/base/Random.h"
#include "core/edit/Loss.h"
#include "core/edit/people/CopiedPeople.h"
#include "core/view/Audience.h"
#include "core/view/Programme.h"
#include <QObject>
#include <QUndoGroup>
#include <QUndoStack>
#include <functional>
#include <memory>

namespace fairteams {

/// Which parts of the open activity's view a change touched.
struct Changes {
    bool roster = false;
    bool rules = false;
    bool options = false;
    bool teams = false; ///< Their names, colours, rooms or order.
    bool plan = false;
    bool name = false;
    bool reset = false; ///< Another class took the place of the old one; all flags before this one are set too.
    bool undoOrRedo = false;
    bool activity = false; ///< Another activity is open.

    bool operator==(const Changes&) const = default;
};

/// Consecutive edits of one kind, other than Never, become one undo step. WithLast is for what follows from the last
/// step, whatever that was.
enum class Merge { Never, ListTyping, RuleTyping, NameTyping, Option, WithLast };

/// Changes the class, in which this activity is open.
using Edit = std::function<void(Class&, ActivityId)>;

/// The open class and its undo stack. Views read shown(), change the class through edit(), and follow changed().
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(std::function<Random()> random = Random::system, QObject* parent = nullptr);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    const Class& whole() const { return m_whole; }
    ActivityId activity() const { return m_view.activity.id; }
    /// It is no step to undo, but undo opens the activity in which its step was made.
    void openActivity(ActivityId activity);

    /// What may be on screen of the open activity.
    const ShownView& shown() const { return m_shown; }
    /// The same with all that "Hide ratings" takes out, for draws and advice. Nothing is shown from it.
    const ActivityView& unfiltered() const { return m_view; }
    Audience audience() const { return m_shown.audience(); }
    /// What is handed out: the agenda, or the open activity.
    Programme programme() const { return m_whole.isOnAgenda(activity()) ? Programme(m_whole, activity()) : m_view; }
    /// The open activity has several, or is part of the day.
    bool hasSeveralRounds() const { return m_view.plan.rounds.size() > 1 || m_whole.isOnAgenda(activity()); }

    /// Each class has its own stack, which is the group's active one while it is open.
    QUndoGroup* undoGroup() { return &m_undoGroup; }
    QUndoStack* undoStack() const { return m_undoStack.get(); }
    /// Chance for a draw or an edit.
    Random random() const { return m_random(); }
    /// It outlasts a change of class.
    CopiedPeople& copiedPeople() { return m_copiedPeople; }

    /// The only way to change the class. It runs `change` on a copy, normalises that, asks if lossOf() names something,
    /// and pushes the outcome as one undo step, unless nothing changed. False if the user would not have the loss.
    /// The text appears in menus that pupils may see, so it holds no name, rating or rule.
    bool edit(const QString& undoText, const Edit& change, Merge merge = Merge::Never, Meant meant = Meant::Nothing);

    /// Asks before a loss. Until the window sets a way to ask, the answer is yes.
    std::function<bool(const QString& question, const QString& action)> confirm = [](auto&&...) { return true; };

    /// Opens another class. If it was open before and is just as it was left, its steps can be undone again.
    void reset(Class whole);
    /// Lets go of all that is kept of other classes, for undo and for pasting.
    void forgetOtherClasses();

    /// The class's name belongs to its file, so it is outside undo.
    void setName(const QString& name);

    /// Paper cannot be taken back, so this is outside undo too.
    void setPaperwork(const Paperwork& paper);

    /// While set, nothing on screen or in an export shows a rating, total, rule or rule warning.
    bool ratingsHidden() const { return audience() == Audience::Pupils; }
    void setRatingsHidden(bool hidden);

signals:
    /// Comes before changed() where another class or activity is open, and with Undo and Redo.
    void leavingView();
    void changed(fairteams::Changes changes);
    void ratingsHiddenChanged(bool hidden);
    /// The change just made gave these latecomers their places.
    void seated(const fairteams::People& people);

private:
    friend class UndoStep;

    struct LeftClass {
        Class whole;
        std::unique_ptr<QUndoStack> undoStack;
    };

    bool mayLose(const Class& next, const QString& undoText, Meant meant);
    /// Makes the views anew, and says what changed in them.
    void followClass(ActivityId activity, bool undoOrRedo);
    void announce(Changes changes);
    void useUndoStack(std::unique_ptr<QUndoStack> stack);

    std::function<Random()> m_random;
    Class m_whole;
    ActivityView m_view;
    ShownView m_shown;
    quint64 m_changeCount = 0;
    bool m_asking = false;
    CopiedPeople m_copiedPeople;
    QUndoGroup m_undoGroup;
    std::unique_ptr<QUndoStack> m_undoStack;
    std::vector<LeftClass> m_leftClasses; ///< The latest last.
};

} // namespace fairteams
