#pragma once

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace fairteams {

class Document;

/// Edits the question of the open activity, and those that single tables have instead.
class QuestionEditor : public QWidget
{
    Q_OBJECT

public:
    explicit QuestionEditor(Document* document, QWidget* parent = nullptr);

private:
    /// From 0, or -1 for all tables.
    int table() const;
    void followDocument();
    void showQuestion();
    void storeQuestion();

    Document* m_document;
    QComboBox* m_table;
    QPlainTextEdit* m_text;
};

} // namespace fairteams
