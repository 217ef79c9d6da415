#pragma once

#include "ui/document/Document.h"
#include <QWidget>

class QAction;
class QLabel;
class QPushButton;
class QTableView;

namespace fairteams {

class DayModel;

/// The day on one screen, in place of an activity's settings and teams.
class DayPage : public QWidget
{
    Q_OBJECT

public:
    DayPage(Document* document, QAction* createAll, QWidget* parent = nullptr);

    /// Catches up with the document.
    void refresh();

signals:
    /// The open activity's teams are wanted.
    void left();
    void refused(const QString& reason);

private:
    QLayout* makeHeading(QAction* createAll);
    QLayout* makeButtons();
    void setUpTable();
    void click(const QModelIndex& cell);
    void add(bool isBreak);
    void deleteCurrent();

    Document* m_document;
    DayModel* m_model;
    QTableView* m_table;
    QLabel* m_title;
    QLabel* m_work;
    QPushButton* m_createAll;
    QPushButton* m_delete;
};

} // namespace fairteams
