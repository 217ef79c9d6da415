#pragma once

#include "core/edit/table/RosterCells.h"
#include "core/edit/table/TableRows.h"
#include "core/read/RatingDoubts.h"
#include "ui/document/Document.h"

#include <QAbstractTableModel>

namespace fairteams {

/// The roster as a table, with a last row in which to add a name. Sorting and finding leave the roster as it is.
/// While ratings are hidden it has only attendance and names, always A-Z.
class RosterModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        AttendanceRole = Qt::UserRole, ///< Of a person's first cell.
        UsesRole,                      ///< Of a heading: what the column is used for.
    };

    explicit RosterModel(Document* source, QObject* parent = nullptr);

    /// Null for the last row.
    const Participant* personAt(int row) const;
    /// -1 if the person is not shown.
    int rowOf(PersonId id) const;
    /// Shows only those with this text in a visible cell.
    void setSearch(const QString& text);

    /// The register has only names and ticks, from A to Z. While ratings are hidden there is nothing else.
    void setRegister(bool isRegister);
    bool hasNamesOnly() const { return m_namesOnly; }

    /// The class's column at a position, which may be the rating; null for the other fixed ones.
    const Column* storedColumn(int column) const;
    /// -1 for the order of the list.
    int sortColumn() const { return m_choice.sortColumn; }
    /// Writes cells from a spreadsheet into these columns, from a row on.
    void pasteBlock(int firstRow, const std::vector<int>& columns, const QString& text);
    void editCells(const People& people, int column, const QString& text);
    /// Ticks or unticks a column in several rows, in one undo step.
    void setTicked(const People& people, int column, bool ticked);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 gives the order of the list.
    void sort(int column, Qt::SortOrder order) override;

signals:
    void attendanceRequested(const fairteams::People& people, bool absent);
    void refused(const QString& reason);

private:
    void follow(Changes changes);
    void reload();
    void addTyped(const QString& text);
    void takePeople(const Roster& roster);
    std::vector<int> rowsToShow(const Roster& roster) const;
    void adopt(const Roster& roster);
    QString shownText(const Participant& person, int column) const;
    QString uses(int column) const;
    QString title(int column) const;
    QString spokenCell(const Participant& person, int column) const;
    QVariant addRowData(int column, int role) const;
    std::optional<QString> faultIn(const Participant& person, int column) const;

    Document* m_source;
    Roster m_roster;         ///< A copy, so that views never see a change before it is announced.
    std::vector<int> m_rows; ///< Positions in m_roster.
    std::optional<RatingQuestion> m_question;
    std::optional<RosterIndex> m_index; ///< Of m_roster.
    bool m_isRegister = false;
    bool m_namesOnly = false;
    RowChoice m_choice;
};

} // namespace fairteams
