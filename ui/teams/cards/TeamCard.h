#pragma once

#include "core/view/CardContent.h"
#include "ui/teams/cards/BoardLayout.h"
#include <QWidget>

class QPushButton;

namespace fairteams {

class CardHeader;
class CardList;

/// One team, or a tray: the bench, those who wait, or those who do not play.
class TeamCard : public QWidget
{
    Q_OBJECT

public:
    explicit TeamCard(QWidget* parent = nullptr);

    void setContent(const CardContent& content);
    const CardContent& content() const { return m_content; }
    CardHeader* header() const { return m_header; }
    CardList* list() const { return m_list; }

    /// More people than `rows` and `columns` have room for move closer together.
    void place(const QRect& frame, const CardLook& look, int rows, int columns);
    /// Shows that a drop would put people here.
    void setDropTarget(bool target);

signals:
    void placeRestWanted();
    /// The pointer has left, and the gaps are closed.
    void rowsReleased();

protected:
    void paintEvent(QPaintEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void arrange();
    void paintFooter(QPainter& painter) const;

    CardContent m_content;
    CardHeader* m_header;
    CardList* m_list;
    QPushButton* m_placeRest = nullptr; ///< Made when the card first shows those who wait.
    CardLook m_look;
    int m_rows = 1;
    int m_columns = 1;
    bool m_dropTarget = false;
};

} // namespace fairteams
