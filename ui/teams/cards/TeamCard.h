#pragma once

#include "core/view/CardContent.h"
#include "core/view/DropText.h"

#include <QWidget>

namespace fairteams {

class CardHeader;
class DropPreview;
class CardList;

/// One team, the bench, or those who wait. A person dropped on a row swaps with that row's; anywhere else they join.
class TeamCard : public QWidget
{
    Q_OBJECT

public:
    explicit TeamCard(QWidget* parent = nullptr);

    void setContent(const CardContent& content);
    const CardContent& content() const { return m_content; }
    CardHeader* header() const { return m_header; }
    CardList* list() const { return m_list; }

    /// The header and the footer grow and shrink with the rows.
    void setRowPadding(int padding);
    int heightFor(int width, int rowPadding) const;

    /// Until the drag moves on.
    void showPreview(const DropText& preview);

signals:
    /// In both, `onto` is None where the people should just join.
    void hovered(const fairteams::People& people, fairteams::PersonId onto);
    void dropped(const fairteams::People& people, fairteams::PersonId onto);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct FooterLine {
        QString text;
        QColor colour;
        int height = 0;
    };

    void arrange();
    QFont footerFont() const;
    std::vector<FooterLine> footerLines(int width, int rowPadding) const;
    int headerHeight(int rowPadding) const;
    int footerHeight(int width, int rowPadding) const;
    PersonId dropTarget(const QDropEvent& event) const;
    void endDrag();

    CardContent m_content;
    CardHeader* m_header;
    CardList* m_list;
    DropPreview* m_preview = nullptr; ///< Made by the first drag.
    int m_rowPadding = 0;
    std::optional<PersonId> m_dropTarget; ///< Set while a drag is over the card.
};

} // namespace fairteams
