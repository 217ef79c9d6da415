#pragma once

#include "ui/teams/settings/OptionForm.h"

class QFormLayout;
class QLabel;
class QLineEdit;

namespace fairteams {

/// The open activity's name and time, and the buttons that move, duplicate and delete it.
class ActivityForm : public OptionForm
{
    Q_OBJECT

public:
    explicit ActivityForm(Document* document, QWidget* parent = nullptr);

    void selectName();

signals:
    void duplicateWanted();
    void finished();

private:
    void addName(QFormLayout& form);
    void addTime(QFormLayout& form);
    QLayout* makeButtons();
    void showFault(const QString& text);

    QLineEdit* m_name;
    QLabel* m_fault;
};

} // namespace fairteams
