#pragma once

#include "core/view/paper/SheetContent.h"
#include "ui/output/print/sheets/SheetOptions.h"
#include "ui/widgets/Surroundings.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace fairteams {

class Banner;
class Document;
class LogoChooser;
class PageForm;
class SheetForm;
class SheetPicker;
class SheetPreview;

/// The print set with a live preview. It closes once a sheet has gone to a printer, and otherwise stays open.
class PrintDialog : public QDialog
{
    Q_OBJECT

public:
    PrintDialog(Document* document, const Surroundings& surroundings, QWidget* parent = nullptr);

    /// Chooses these slips or badges, and leaves out those of everyone else.
    void showReprint(const SheetRequest& request);
    SheetRequest request() const;

    void done(int result) override;

signals:
    /// A sheet went to a printer or into a PDF at the path.
    void printed(const QString& path);

private:
    QLayout* makeMiddle();
    QWidget* makeSidePanel();
    void connectParts();
    void followDocument();
    void layOutSheet();
    SheetContent content() const;
    SheetOptions options() const;
    void rememberPaper();
    void print();
    void savePdf();

    Document* m_document;
    Surroundings m_surroundings;
    SheetPicker* m_picker;
    LogoChooser* m_logo;
    PageForm* m_page;
    SheetForm* m_form;
    SheetPreview* m_preview;
    Banner* m_unplaced;
    Banner* m_banner;
    QLabel* m_pageCount;
    QPushButton* m_print;
    QPushButton* m_savePdf;
};

} // namespace fairteams
