#pragma once

#include "ui/document/Document.h"
#include "ui/widgets/Surroundings.h"

#include <QMenu>

namespace fairteams {

/// What can be done with one column of the class. Each command is one undo step.
class ColumnMenu : public QMenu
{
    Q_OBJECT

public:
    /// It is empty for ColumnId::None.
    ColumnMenu(Document* document, Surroundings surroundings, ColumnId column, QWidget* parent);

signals:
    void refused(const QString& reason);
    void done(const QString& outcome);

private:
    void addKinds(const Column& column);
    void addRating(const Column& column);
    void addGoals();
    void addSwitch(const QString& text, bool Column::*flag);
    void rename();

    Document* m_document;
    Surroundings m_surroundings;
    ColumnId m_column;
};

} // namespace fairteams
