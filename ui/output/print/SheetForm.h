#pragma once

#include "core/view/paper/SheetContent.h"
#include "ui/output/print/sheets/SheetOptions.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSettings;
class QSpinBox;

namespace fairteams {

class Document;

/// The few choices that belong to one kind of sheet. Only those of the chosen kind show.
class SheetForm : public QWidget
{
    Q_OBJECT

public:
    explicit SheetForm(Document* document, QWidget* parent = nullptr);

    SheetRequest request() const;
    void fillIn(SheetOptions& options) const;

    /// Offers what applies to this kind of sheet, and to the class as it may be shown now.
    void adaptTo(SheetKind kind, const QString& kindName);
    /// Offers the request's people as one choice of who gets a slip or a badge, and takes it, with what was on theirs.
    void chooseReprint(const SheetRequest& request);

    /// The settings hold nothing about a person, and no choice that would open on ratings.
    void restore(const QSettings& settings);
    void store(QSettings& settings) const;

signals:
    void changed();

private:
    void addRow(std::vector<SheetKind> kinds, QWidget* field, const QString& label = {});
    void connectControls();
    const LabelSheet& labels() const;
    void listRecipients(const Roster& roster);
    void listBadgeColumns(const Roster& roster);
    void listSubstituteColumns(const Roster& roster);
    std::set<ColumnId> substituteColumns() const;

    Document* m_document;
    SheetKind m_kind = SheetKind::Teams;
    People m_offeredPeople;
    QFormLayout* m_form;
    std::vector<std::pair<QWidget*, std::vector<SheetKind>>> m_rows;
    QLabel* m_heading;
    QCheckBox* m_onlyOpen;
    QCheckBox* m_totals;
    QCheckBox* m_ratings;
    QComboBox* m_order;
    QCheckBox* m_tickBoxes;
    QComboBox* m_recipients;
    QComboBox* m_slipSize;
    QComboBox* m_labels;
    QSpinBox* m_firstLabel;
    QComboBox* m_badgeColumn;
    QLabel* m_badgeHint;
    QCheckBox* m_badgeRoute;
    QLineEdit* m_instructions;
    QListWidget* m_substituteColumns;
};

} // namespace fairteams
