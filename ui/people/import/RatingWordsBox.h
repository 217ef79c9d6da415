#pragma once

#include "core/read/ImportSetup.h"

#include <QWidget>

class QFormLayout;
class QScrollArea;

namespace fairteams {

/// The small table that gives each rating in words its number. Hidden while there are none.
class RatingWordsBox : public QWidget
{
    Q_OBJECT

public:
    explicit RatingWordsBox(QWidget* parent = nullptr);

    void showSetup(const ImportSetup& setup);

signals:
    void wordRated(const QString& word, std::optional<fairteams::Rating> rating);

private:
    void addWord(QFormLayout* form, const RatingWord& word, std::optional<Rating> rating);

    QScrollArea* m_scroll;
    bool m_typing = false;
};

} // namespace fairteams
