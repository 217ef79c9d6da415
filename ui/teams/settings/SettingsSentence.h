#pragma once

#include "ui/teams/settings/OptionForm.h"

class QBoxLayout;
class QMenu;
class QPushButton;

namespace fairteams {

/// The choices that every draw needs, as one line that ends in the button: "4 teams, even strength by Football".
class SettingsSentence : public OptionForm
{
    Q_OBJECT

public:
    /// `create` is the action of the button, and `actions` those that "More" offers.
    SettingsSentence(Document* document, QAction* create, const QList<QAction*>& actions, QWidget* parent = nullptr);

signals:
    void quickRatingWanted();

private:
    void addWayToSplit(QBoxLayout& row);
    QWidget* makeSizeList(std::vector<int> SplitOptions::*option, const char* name, const QString& accessibleName);
    void addMode(QBoxLayout& row);
    void askForRatings();
    void addRatingColumn(QBoxLayout& row);
    void listRatingColumns(QMenu& menu);
    void addRounds(QBoxLayout& row);
    void addMore(QBoxLayout& row, const QList<QAction*>& actions);

    QPushButton* m_ratingColumn = nullptr;
};

} // namespace fairteams
