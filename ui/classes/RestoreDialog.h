#pragma once

#include "core/store/Backup.h"
#include <QDialog>

class QCheckBox;

namespace fairteams {

/// Lists the classes of a backup that are not as they are here, says what differs, and lets the user tick those to
/// bring in.
class RestoreDialog : public QDialog
{
    Q_OBJECT

public:
    /// On a computer without classes, all are ticked. Elsewhere only those that would lose nothing and undo nothing.
    RestoreDialog(std::vector<ClassPair> pairs, bool hasClasses, QWidget* parent);

    std::vector<ClassPair> chosen() const;

private:
    static QString explanationOf(const ClassPair& pair);

    std::vector<ClassPair> m_pairs;
    std::vector<QCheckBox*> m_ticks;
};

} // namespace fairteams
