#pragma once

#include "core/edit/people/ApplyImport.h"
#include "core/read/ImportSetup.h"
#include "core/view/Audience.h"
#include "ui/widgets/Banner.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QTableView;

namespace fairteams {

class ImportChoices;
class ImportModeBox;
class PreviewModel;
class RatingWordsBox;

struct ImportContext {
    QString sourceName; ///< Empty for a paste.
    QByteArray bytes;   ///< For another try in another encoding.
    Class current;
    ActivityId activity = ActivityId::None;
    Audience audience = Audience::Teacher;

    /// What is being read is no part of the class yet, so the preview must hold back the rest itself.
    bool showsOnlyNames() const { return audience != Audience::Teacher; }
};

/// The preview of an import. Opened with a BadEncoding problem, it lets the user pick the encoding.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(Result<Source> source, ImportContext context, QWidget* parent = nullptr);

    ImportOutcome outcome() const;

private:
    QLayout* buildHeading();
    QLayout* buildBody();
    QWidget* buildButtons();
    void setUpTable();
    void offerKinds(int section);
    void connectChoices();
    void decodeAgain();
    /// A slot that calls a function of the setup, then shows the outcome.
    template <typename... Arguments>
    auto editing(void (ImportSetup::*edit)(Arguments...));
    void fitToClass();
    void showSetup();
    void showRows();
    void showMessage();
    std::vector<Banner::Offer> ratingOffers();
    void showReadiness();

    ImportContext m_context;
    bool m_askEncoding;
    ImportSetup m_setup;
    ImportChoices* m_choices;
    RatingWordsBox* m_words;
    PreviewModel* m_model;
    QTableView* m_table;
    QLabel* m_summary;
    QCheckBox* m_onlySkipped;
    Banner* m_banner;
    ImportModeBox* m_mode;
    QPushButton* m_import = nullptr;
    std::vector<ImportSetup> m_sheets; ///< Filled once the user has asked for them.
};

} // namespace fairteams
