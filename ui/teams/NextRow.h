#pragma once

#include "ui/document/Document.h"
#include <QWidget>

class QAbstractButton;

namespace fairteams {

/// Under the cards: the ways on to games, rounds, another activity, a day and past teams.
class NextRow : public QWidget
{
    Q_OBJECT

public:
    explicit NextRow(Document* document, QWidget* parent = nullptr);

signals:
    void gamesWanted();
    void activityWanted();
    void dayWanted();
    void pastTeamsWanted();

private:
    QAbstractButton* addLink(const char* name, const QString& text, const QString& purpose);
};

} // namespace fairteams
