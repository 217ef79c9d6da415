#pragma once

#include "ui/document/Document.h"

#include <QDialog>

class QTableWidget;

namespace fairteams {

/// Rates a class with one key or click a person. Each rating goes straight into the document.
class QuickRating : public QDialog
{
    Q_OBJECT

public:
    QuickRating(Document* document, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showScale(int highest);
    /// None takes the rating away. The next person follows.
    void rate(int row, std::optional<Rating> rating);

    Document* m_document;
    QTableWidget* m_grid;
};

} // namespace fairteams
