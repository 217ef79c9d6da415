#pragma once

#include "ui/teams/CardContent.h"

#include <QWidget>

namespace fairteams {

class CardHeader;
class MemberList;

/// One team, the bench, or those who wait. A person dropped on a row swaps with that row's; anywhere else they join.
class TeamCard : public QWidget
{
    Q_OBJECT

public:
    explicit TeamCard(QWidget* parent = nullptr);

    void setContent(const CardContent& content);
    const CardContent& content() const { return m_content; }
    CardHeader* header() const { return m_header; }
    MemberList* list() const { return m_list; }
    int heightForWidth(int width) const override;

signals:
    /// `onto` is None where the person should just join.
    void dropped(fairteams::PersonId person, fairteams::PersonId onto);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void arrange();
    QFont footerFont() const;
    int textHeight(const QString& text, int width) const;
    int footerHeight(int width) const;
    PersonId dropTarget(const QDropEvent& event) const;
    void showDrop(bool joining, PersonId onto);

    CardContent m_content;
    CardHeader* m_header;
    MemberList* m_list;
    bool m_joining = false;
};

} // namespace fairteams
