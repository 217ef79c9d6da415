#pragma once

#include "ui/teams/settings/OptionForm.h"

class QMenu;
class QPushButton;

namespace fairteams {

/// "Even strength by Football": the mode and the ratings that it goes by, in one menu. While
/// ratings are hidden it says and offers only "By Football".
class ModeButton : public OptionForm
{
    Q_OBJECT

public:
    explicit ModeButton(Document* document, QWidget* parent = nullptr);

signals:
    void quickRatingWanted();

private:
    void listModes();
    void listRatings();
    void chooseMode(Mode mode);
    void chooseRating(ColumnId column);

    QPushButton* m_button;
    QMenu* m_menu;
};

} // namespace fairteams
