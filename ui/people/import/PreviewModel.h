#pragma once

#include "core/read/ImportSetup.h"

#include <QAbstractTableModel>

namespace fairteams {

/// The rows of a setup as they will be imported: name, rating and leader first, then why a row is skipped, then the
/// other columns. When masked it shows names and reasons only.
class PreviewModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    PreviewModel(bool masked, QObject* parent = nullptr);

    void setSetup(const ImportSetup& setup, bool onlySkipped);
    int remarkColumn() const;
    /// With the kind that it will have; null where the section has a role, or is masked.
    const Column* columnAt(int section) const;
    /// Rows that are left out, or that have a problem.
    int remarkCount() const { return m_remarks; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The user ticked or unticked the row at this position of the sheet.
    void rowToggled(int position);

private:
    enum class Field { Name, Rating, Leader, Remark, Email, Other };

    struct ShownColumn {
        Field field;
        QString title;
        int source = -1;

        bool operator==(const ShownColumn&) const = default;
    };

    std::vector<ShownColumn> columnsOf(const ImportSetup& setup) const;
    const ImportedRow* personAt(int position) const;
    bool canTick(const QModelIndex& index) const;
    QString headingAt(int section) const;
    QString remarkAt(int position) const;
    QString textAt(int position, const ShownColumn& column) const;
    QVariant colourAt(int position, Field field) const;

    bool m_masked;
    ImportSetup m_setup{Problem()};
    std::vector<int> m_rows; ///< Positions in the sheet, or in a typed list's roster.
    std::vector<ShownColumn> m_columns;
    Class m_class; ///< Of these people alone.
    int m_remarks = 0;
};

/// The columns' titles. Masked, a header that may really be a person's row gives way to letters.
QStringList shownTitles(const ImportSetup& setup, bool masked);

} // namespace fairteams
