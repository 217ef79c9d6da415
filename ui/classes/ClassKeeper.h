#pragma once

#include "core/store/Backup.h"
#include "ui/classes/ClassActions.h"
#include "ui/classes/ClassReading.h"
#include "ui/document/Document.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

class ClassMessages;
class ClassSwitcher;
class OpenClass;

/// The saved classes, as the main window offers them. After the first save every change saves itself; before it
/// nothing about a person is written. Call mayClose() before the window closes or the document is reset.
class ClassKeeper : public QObject
{
    Q_OBJECT

public:
    /// It belongs to the window, as do its switcher and banner, which the window puts in its layouts.
    ClassKeeper(Document* document, const Surroundings& surroundings, QWidget* window);

    const ClassActions& actions() const { return m_actions; }
    QWidget* switcher() const;
    Banner* banner() const;

    /// Asks first if unsaved work would be lost. Trouble shows on the banner.
    bool openFile(const QString& path);
    /// Reads the class that was open last on a thread of its own, and opens it unless the user has begun other work by
    /// then.
    void reopenLast();
    bool isOpening() const { return m_opening; }
    /// Saves what is waiting.
    void flush();
    /// Saves what is waiting, and asks if work would be lost.
    bool mayClose();

    /// The class has a file, and its changes are reaching it.
    bool isSaved() const;
    /// Empty before the first save.
    QString path() const;

signals:
    /// The class's name, its path or isSaved() changed.
    void stateChanged();
    /// The last chance for an edit that is to be saved with the class.
    void aboutToClose();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void connectOffers();
    void followFile();
    void showState();
    void rememberOpenTab();

    void startNew();
    bool save();
    bool saveTo(const QString& file, const QString& name);
    bool saveAs();
    bool saveInLibrary(const QString& title, const QString& suggestion);
    void duplicate();
    void combine();
    void rename();
    void remove();
    bool removeFile(const QString& file, const QString& name);
    void showPrivacy();
    void carry(std::optional<Carried> (*direction)(const Surroundings&, QWidget*));

    void readLast();
    void openLast(const QString& file, const ClassReading::Outcome& stored);
    bool load(const QString& file);
    void loadPreviousCopy(const QString& file);
    void catchUp();

    Document* m_document;
    Surroundings m_surroundings;
    QWidget* m_window;
    OpenClass* m_file;
    ClassMessages* m_messages;
    ClassActions m_actions;
    ClassSwitcher* m_switcher = nullptr;
    std::optional<ClassReading> m_lastClass; ///< Begun while the window is built, and taken by reopenLast().
    bool m_opening = false;
};

} // namespace fairteams
