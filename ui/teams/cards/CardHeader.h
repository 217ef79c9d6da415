#pragma once

#include "core/view/CardContent.h"
#include <QWidget>

class QLineEdit;

namespace fairteams {

/// The coloured top of a card: the team's name, which a click or Enter edits, its bib, size, lock and menu.
class CardHeader : public QWidget
{
    Q_OBJECT

public:
    explicit CardHeader(QWidget* parent = nullptr);

    void setContent(const CardContent& content);
    /// Empty where the name needs the room, unless the team is locked.
    QRect lockRect() const;
    QRect menuRect() const;
    void beginRename();
    void cancelRename() { endRename(false); }
    bool isRenaming() const { return m_editor != nullptr; }

signals:
    void renamed(fairteams::TeamId team, const QString& name);
    /// Tab or Shift+Tab ended the renaming: `step` is 1 or -1.
    void renameNextWanted(int step);
    void moveWanted(int step);
    void removeWanted();
    void lockToggled();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QFont titleFont() const;
    QFont smallFont() const;
    int sizeWidth() const;
    QString toolTipAt(const QPoint& point) const;
    void paintTitle(QPainter& painter, const QRect& free) const;
    void endRename(bool keep);

    CardContent m_content;
    QLineEdit* m_editor = nullptr;
    TeamId m_renamedTeam = TeamId::None; ///< The card may show another by the time that the editor closes.
};

} // namespace fairteams
