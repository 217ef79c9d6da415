#pragma once

#include "core/model/Problem.h"
#include "ui/common/Surroundings.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace fairteams {

class Banner;
class Document;
class SheetForm;
class SheetPreview;

/// The print set with a live preview. It closes once a sheet is printed or saved, and stays open if that fails.
class PrintDialog : public QDialog
{
    Q_OBJECT

public:
    PrintDialog(Document* document, const Surroundings& surroundings, QWidget* parent = nullptr);

    void done(int result) override;

signals:
    /// A sheet went to a printer or into a PDF.
    void printed();

private:
    QWidget* makeSidePanel();
    QPushButton* makeButton(const QString& objectName, const QString& label);
    void followDocument();
    void layOutSheet();
    void print();
    void savePdf();
    void finish(const Result<Done>& outcome);

    Document* m_document;
    Surroundings m_surroundings;
    SheetForm* m_form;
    SheetPreview* m_preview;
    Banner* m_banner;
    QLabel* m_pageCount;
    QPushButton* m_print;
    QPushButton* m_savePdf;
};

} // namespace fairteams
