// The document's life on disk: saving, recent files, and making sure that no edit is lost by accident.
#pragma once

#include "app/editor/document/level_watch.h"
#include "app/storage/output_guard.h"
#include "app/storage/recovery.h"

#include <QTimer>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <optional>

namespace kerbside::editor {

class Document;

class ProjectFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The document owns it")
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(QUrl folder READ folder NOTIFY changed)

    Q_PROPERTY(QStringList recent READ recent NOTIFY recentChanged)
    /// Something is waiting for the designer to save, discard or cancel.
    Q_PROPERTY(bool asking READ asking NOTIFY changed)
    /// What was lost when the editor last ended, or empty.
    Q_PROPERTY(QString offer READ offer NOTIFY changed)
    /// The words on the button that accepts the offer. Empty where the recovery copy is damaged.
    Q_PROPERTY(QString offerAction READ offerAction NOTIFY changed)
    /// A level file that is not where it should be, or empty.
    Q_PROPERTY(QString missingLevel READ missingLevel NOTIFY changed)

public:
    explicit ProjectFiles(Document& document);

    /// Runs `action` at once, or after asking about unsaved changes.
    void guard(const std::function<void()>& action);
    /// The document has begun to open this, has opened it, or is reading its levels again.
    void opening(const SavedWork& saved, const Work& work);
    void opened(const SavedWork& saved);
    void rereading();

    const QString& path() const { return m_saved.path; }
    /// What `kerbside-cli` would be given: the project, or else its level files.
    std::vector<std::string> commandInputs() const;
    /// Protects the open project and all that it names.
    OutputGuard outputGuard() const;
    bool modified() const;
    QUrl folder() const;

    QStringList recent() const;
    bool asking() const { return static_cast<bool>(m_waiting); }
    QString offer() const;
    QString offerAction() const;
    QString missingLevel() const;

    Q_INVOKABLE void save();
    Q_INVOKABLE QString suggestedPath() const;
    /// These two take a path as it was typed: perhaps relative to `folder`, perhaps without its extension.
    Q_INVOKABLE bool wouldReplace(const QString& typed) const;
    Q_INVOKABLE void saveAs(const QString& typed) { write(completed(typed)); }
    /// The recovery copy stays until something else has really opened, or the window has closed.
    Q_INVOKABLE void discardAndGoOn() { goOn(); }
    Q_INVOKABLE void cancelQuestion();
    /// Where it is false, `closeAllowed` follows once the question has been answered.
    Q_INVOKABLE bool mayClose();
    Q_INVOKABLE void openRecent(int index);
    Q_INVOKABLE void restoreOffer();
    Q_INVOKABLE void discardOffer();
    Q_INVOKABLE void locateLevel(const QUrl& url);

    /// Qt's own file dialog may give a bare path.
    Q_INVOKABLE static QString pathOf(const QUrl& url);

signals:
    void changed();
    void recentChanged();
    /// The project has no file yet.
    void nameNeeded();
    void closeAllowed();

private:
    QString completed(const QString& typed) const;
    void write(const QString& path);
    void goOn();
    /// Says whether the work would now survive a crash.
    bool keepCopy();
    void remember(const QStringList& paths);
    void findOffer();
    void openToRestore(LostWork lost);
    void restore(const LostWork& lost, ConflictWinner winner);

    Document& m_document;
    /// As the file was when it was opened, and as it is now.
    SavedWork m_opened;
    SavedWork m_saved;
    /// What is being opened, or last failed to open.
    std::optional<std::pair<SavedWork, Work>> m_attempt;
    std::function<void()> m_waiting;
    bool m_closing = false;
    Recovery m_recovery;
    QTimer m_copyDue;
    std::optional<LostWork> m_offer;
    /// The offer is of work on the open town, and not on another.
    bool m_offerIsOwn = false;
    /// The offer's changes that were left out when it was restored, and that the designer is asked about.
    std::vector<std::string> m_conflicts;
    /// Lost work whose town is being opened, to be restored once it has.
    std::optional<LostWork> m_restoring;
    LevelWatch m_watch;
};

} // namespace kerbside::editor
