#pragma once

#include "ui/print/SheetOptions.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QDateEdit;
class QLabel;
class QLineEdit;
class QSettings;

namespace fairteams {

/// The choices beside the print preview.
class SheetForm : public QWidget
{
    Q_OBJECT

public:
    SheetForm(QDate today, QWidget* parent = nullptr);

    SheetOptions options() const;
    Audience audience() const;
    QString kindName() const;
    void choose(SheetKind kind);

    /// Offers only what applies to the class: with hidden ratings, nothing that would show one.
    void adaptTo(const ClassData& shown, bool ratingsHidden);

    /// The settings hold neither the title, which may name someone, nor a choice that would open on ratings.
    void restore(const QSettings& settings);
    void store(QSettings& settings) const;

signals:
    void layoutChanged();
    /// The title, date or page numbers changed.
    void labelsChanged();

private:
    QLayout* makeKinds();
    QLayout* makeDetails(QDate today);
    void connectControls();
    SheetKind kind() const;
    void updateControls();

    QButtonGroup* m_kinds;
    QLabel* m_hint;
    QLineEdit* m_title;
    QCheckBox* m_showDate;
    QDateEdit* m_date;
    QComboBox* m_paper;
    QComboBox* m_orientation;
    QCheckBox* m_ratings;
    QCheckBox* m_pageNumbers;
    bool m_ratingsHidden = false;
    bool m_hasRatings = false;
};

} // namespace fairteams
