// What the benches that run many fleets in the background share: starting, progress, and going out of date.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/document/document.h"

#include <mutex>

namespace kerbside::editor {

/// The latest value that a worker thread has left for the window.
template <class Value>
class Mailbox {
public:
    void leave(const Value& value)
    {
        const std::scoped_lock lock(m_mutex);
        m_value = value;
    }
    std::optional<Value> take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_value, std::nullopt);
    }

private:
    std::mutex m_mutex;
    std::optional<Value> m_value;
};

class StudyBench : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A workspace owns it")
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY changed)
    /// What it is for, what it is doing, or what it found.
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)

public:
    StudyBench(Document& document, QString introduction);

    Q_INVOKABLE void start();
    Q_INVOKABLE void cancel();
    bool running() const { return m_job.running(); }

signals:
    void changed();

protected:
    Document& document() const { return m_document; }
    /// What the results are of, or null.
    const TownPtr& town() const { return m_town; }
    void say(const QString& note);
    /// Forgets the results, with a note that says why.
    void discard(const QString& why);

    virtual BackgroundJob::Work work() = 0;
    /// The work has reported a step, and may have left part of its results.
    virtual void catchUp() = 0;
    virtual void clear() = 0;
    /// The town has changed in a way that a fleet would notice.
    virtual void outdated();
    virtual bool stillHolds(const Bake& before, const Bake& after) const;

private:
    Document& m_document;
    TownPtr m_town;
    QString m_introduction;
    QString m_note;
    double m_progress = 0;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
