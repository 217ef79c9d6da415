#pragma once

#include "ui/widgets/Surroundings.h"

#include <QDialog>

class QBoxLayout;
class QLabel;

namespace fairteams {

class Banner;

/// Says what is stored and where, and deletes it all on request.
class PrivacyDialog : public QDialog
{
    Q_OBJECT

public:
    PrivacyDialog(Surroundings surroundings, QWidget* parent);

signals:
    /// The user has confirmed. Whoever holds a class lets go of it now.
    void aboutToDeleteEverything();

private:
    void addSections(QBoxLayout* column);
    void addButtons(QBoxLayout* column);
    void askAndDelete();

    Surroundings m_surroundings;
    Banner* m_outcome;
};

} // namespace fairteams
