#pragma once

#include <QDialog>

namespace fairteams {

/// The user guide and the pages that it links to, from the copy of docs/ inside the program.
class GuideDialog : public QDialog
{
    Q_OBJECT

public:
    explicit GuideDialog(QWidget* parent = nullptr);
};

class AboutDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent = nullptr);
};

QIcon programIcon();

} // namespace fairteams
