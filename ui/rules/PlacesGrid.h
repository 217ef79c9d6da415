#pragma once

#include "ui/document/Document.h"

#include <QTableWidget>

class QSpinBox;

namespace fairteams {

/// The smallest and the largest size for all topics, and for each by itself. It is empty while ratings are hidden.
class PlacesGrid : public QTableWidget
{
    Q_OBJECT

public:
    explicit PlacesGrid(Document* document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Part { Topic, Least, Most };

    QSpinBox* boxAt(int row, Part part) const;
    void follow();
    void listTopics(const QStringList& topics);
    void commit(int row, Part changed);

    Document* m_document;
    QStringList m_topics; ///< By row, with everyOtherTopic first.
};

} // namespace fairteams
