#pragma once

#include "ui/options/OptionForm.h"

class QBoxLayout;

namespace fairteams {

/// The choices that every draw needs: how many teams, the sizes that gives, the mode and the rounds.
class SplitForm : public OptionForm
{
    Q_OBJECT

public:
    explicit SplitForm(Document* document, QWidget* parent = nullptr);

private:
    void addSplitRow(QBoxLayout& column);
    QWidget* makeOwnSizes();
    void addSizePreview(QBoxLayout& column);
    void addModes(QBoxLayout& column);
    void addRounds(QBoxLayout& column);
    QString sizePreview() const;
};

} // namespace fairteams
