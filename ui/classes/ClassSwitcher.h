#pragma once

#include "ui/classes/ClassActions.h"
#include "ui/widgets/Surroundings.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QToolButton;

namespace fairteams {

/// The open class's name on a button whose menu lists the saved classes, and beside it "Save class" or "Saved".
class ClassSwitcher : public QWidget
{
    Q_OBJECT

public:
    ClassSwitcher(Surroundings surroundings, const ClassActions& actions, QWidget* parent);

    void showClass(const QString& name, const QString& path, bool saved);

signals:
    void classPicked(const QString& path);

private:
    void fillMenu();
    void addClass(const QString& label, const QString& path);

    Surroundings m_surroundings;
    ClassActions m_actions;
    QString m_path;
    QPushButton* m_button;
    QMenu* m_menu;
    QToolButton* m_save;
    QLabel* m_saved;
};

} // namespace fairteams
