#pragma once

#include "ui/teams/settings/OptionForm.h"

class QBoxLayout;

namespace fairteams {

/// The choices that every draw needs, as one line that ends in the button: "4 teams, even strength by Football".
class SettingsSentence : public OptionForm
{
    Q_OBJECT

public:
    /// `create` is the action of the button.
    SettingsSentence(Document* document, QAction* create, QWidget* parent = nullptr);

signals:
    void quickRatingWanted();

private:
    void addWayToSplit(QBoxLayout& row);
    QWidget* makeSizeList(std::vector<int> SplitOptions::*option, const char* name, const QString& accessibleName);
    void addMore(QBoxLayout& row);
    void addDrawButton(QBoxLayout& row, QAction* create);
};

} // namespace fairteams
