#pragma once

#include "ui/document/Document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace fairteams {

/// A widget whose controls each show and edit one of the document's SplitOptions.
class OptionForm : public QWidget
{
    Q_OBJECT

protected:
    OptionForm(Document* document, QWidget* parent);

    bool eventFilter(QObject* watched, QEvent* event) override;

    Document& document() const { return *m_document; }
    const SplitOptions& options() const { return m_document->shown().options; }
    void change(const std::function<void(SplitOptions&)>& edit);

    /// Calls `show` now and whenever the document changes. Controls that it sets change nothing in turn.
    void follow(const std::function<void()>& show);
    bool isFollowing() const { return m_following; }

    QSpinBox* spinBoxFor(int SplitOptions::*option, const char* name, const QString& accessibleName, int most);
    QCheckBox* checkBoxFor(bool SplitOptions::*option, const char* name, const QString& text, const QString& toolTip);

    /// The labels are in the order of the enum.
    template <typename Enum>
    QComboBox* comboBoxFor(Enum SplitOptions::*option, const char* name, const QString& accessibleName,
                           const QStringList& labels)
    {
        QComboBox* box = makeComboBox(name, accessibleName, labels);
        connect(box, &QComboBox::currentIndexChanged, this,
                [=, this](int index) { change([=](SplitOptions& all) { all.*option = static_cast<Enum>(index); }); });
        follow([=, this] { box->setCurrentIndex(static_cast<int>(options().*option)); });
        return box;
    }

    QComboBox* makeComboBox(const char* name, const QString& accessibleName, const QStringList& labels);

private:
    Document* m_document;
    bool m_following = false;
};

} // namespace fairteams
