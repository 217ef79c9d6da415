#pragma once

#include "core/base/Problem.h"
#include "core/model/Class.h"
#include "core/store/Library.h"
#include <QDialog>

class QListWidget;

namespace fairteams {

/// Asks which saved classes are to make a new one.
class CombineDialog : public QDialog
{
    Q_OBJECT

public:
    /// The one at `openPath` is ticked at first.
    CombineDialog(std::vector<LibraryEntry> classes, const QString& openPath, QWidget* parent);

    /// "7A + 7B".
    QString suggestedName() const;

    /// Reads the chosen classes.
    Result<Class> combined(QDate today) const;

private:
    std::vector<LibraryEntry> chosen() const;

    std::vector<LibraryEntry> m_classes;
    QListWidget* m_list;
};

} // namespace fairteams
