#pragma once

#include "core/view/CardContent.h"

#include <QWidget>

class QLineEdit;

namespace fairteams {

/// The coloured top of a card: the team's name, which a click or Enter edits, its bib, size and lock.
class CardHeader : public QWidget
{
    Q_OBJECT

public:
    explicit CardHeader(QWidget* parent = nullptr);

    void setContent(const CardContent& content);
    QRect lockRect() const;
    void cancelRename() { endRename(false); }

signals:
    void renamed(fairteams::TeamId team, const QString& name);
    void lockToggled();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void beginRename();
    void endRename(bool keep);

    CardContent m_content;
    QLineEdit* m_editor = nullptr;
    TeamId m_renamedTeam = TeamId::None; ///< The card may show another by the time that the editor closes.
};

} // namespace fairteams
