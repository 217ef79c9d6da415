#pragma once

#include <QFrame>

#include <functional>

class QBoxLayout;
class QLabel;

namespace fairteams {

/// A message in place, with buttons for what to do about it. Its text is never read as HTML. Hidden while empty.
class Banner : public QFrame
{
    Q_OBJECT

public:
    enum class Tone { Info, Warning, Error };

    struct Offer {
        QString label;
        std::function<void()> act;
    };

    explicit Banner(QWidget* parent = nullptr);

    void showMessage(Tone tone, const QString& text, const std::vector<Offer>& offers = {});
    void clear();
    QString text() const;
    /// Leaves the buttons as they are.
    void setText(const QString& text);
    Tone tone() const { return m_tone; }
    /// Adds a button that clears the message.
    void makeClosable();
    /// Puts details above the message, where they push no button away.
    void addDetails(QWidget* details);

signals:
    /// A message came or went.
    void changed();
    /// The user has closed this message.
    void dismissed(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void removeOffers();

    Tone m_tone = Tone::Info;
    QLabel* m_label;
    QBoxLayout* m_row;
    QBoxLayout* m_content;
    QBoxLayout* m_buttons;
};

} // namespace fairteams
