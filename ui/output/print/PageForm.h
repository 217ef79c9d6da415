#pragma once

#include "ui/output/print/sheets/SheetOptions.h"

#include "core/model/Paperwork.h"
#include <QWidget>

class QCheckBox;
class QComboBox;
class QDateEdit;
class QLineEdit;
class QSettings;

namespace fairteams {

/// The choices that most sheets share. Those that one does not use are greyed.
class PageForm : public QWidget
{
    Q_OBJECT

public:
    PageForm(QDate today, QWidget* logoChooser, QWidget* parent = nullptr);

    void fillIn(SheetOptions& options) const;
    void adaptTo(SheetKind kind, const QString& defaultTitle);

    /// The title, which may name someone, and a date that is still to come belong to the class.
    void restore(const QSettings& settings, const Paperwork& paper);
    void store(QSettings& settings, Paperwork& paper) const;

signals:
    void layoutChanged();
    /// The title, date or page numbers changed.
    void labelsChanged();

private:
    void connectControls();

    QDate m_today;
    QLineEdit* m_title;
    QCheckBox* m_showDate;
    QDateEdit* m_date;
    QComboBox* m_paper;
    QComboBox* m_orientation;
    QCheckBox* m_pageNumbers;
};

} // namespace fairteams
