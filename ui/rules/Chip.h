#pragma once

#include "core/view/GoalChips.h"

#include <QAbstractButton>

namespace fairteams {

/// A small round button that names a rule and shows how it stands. Short of room, it shortens its text.
class Chip : public QAbstractButton
{
    Q_OBJECT

public:
    explicit Chip(QWidget* parent = nullptr);

    void setContent(const GoalChip& content);
    /// Makes it an invitation to add something.
    void setOffer(const QString& text);

    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_label;
    Standing m_standing = Standing::NotDrawn;
    bool m_offer = false;
    bool m_isLock = false;
};

} // namespace fairteams
