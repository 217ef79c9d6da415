#pragma once

#include "core/write/Handout.h"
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

    /// Chooses the route slips, and leaves out those of everyone else.
    void showSlipsFor(const People& people);

    void done(int result) override;

signals:
    /// A sheet went to a printer or into a PDF at the path.
    void printed(const QString& path);

private:
    QWidget* makeSidePanel();
    QPushButton* makeButton(const QString& objectName, const QString& label);
    void followDocument();
    void layOutSheet();
    void print();
    void savePdf();
    Handout handout() const;
    void finish(const Result<Done>& outcome, const QString& path = {});

    Document* m_document;
    Surroundings m_surroundings;
    SheetForm* m_form;
    SheetPreview* m_preview;
    Banner* m_banner;
    QLabel* m_pageCount;
    QPushButton* m_print;
    QPushButton* m_savePdf;
    People m_slipsFor; ///< If empty, everyone who is here.
};

} // namespace fairteams
