#pragma once

#include "core/view/DayRows.h"
#include "ui/document/Document.h"
#include <QAbstractTableModel>

namespace fairteams {

/// A row for each activity of the day, edited in place.
class DayModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Heading { Time, Name, Length, Room, Teams, State, Done, Headings };

    DayModel(Document* document, QObject* parent);

    void refresh();
    const std::vector<DayRow>& rows() const { return m_rows; }
    int rowOf(ActivityId activity) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(m_rows); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Headings; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& reason);

private:
    static QString textOf(const DayRow& row, int column);

    Document* m_document;
    std::vector<DayRow> m_rows;
};

} // namespace fairteams
