// Work done off the GUI thread, of which only the newest may deliver its result.
#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

namespace kerbside::editor {

class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    /// Runs on a worker thread, and returns what the GUI thread is to do with its result.
    using Work = std::function<Delivery(const Progress&)>;

    BackgroundJob();
    ~BackgroundJob() override;

    /// Cancels any earlier work, whose result is then never delivered.
    void start(Work work);
    void cancel();
    /// Delivers a result that is already waiting, ahead of its turn in the event queue.
    void deliverNow();
    /// Blocks until all work has returned, even that which was cancelled.
    void waitForThreads();
    bool running() const { return m_cancelled != nullptr; }

signals:
    /// Work was cancelled, or has delivered its result or its failure.
    void ended();
    void progressed(const QString& step, double fraction);
    void failed(const QString& message);

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    void run(const Work& work, const Flag& cancelled);
    void post(const Flag& cancelled, Delivery action);
    void waitForPosting();

    /// That of the newest work, while it runs.
    Flag m_cancelled;
    /// Held while Qt wraps and queues a call. It repeats an order that Qt keeps, where ThreadSanitizer can
    /// see it.
    std::mutex m_posting;
    QThreadPool m_threads;
};

} // namespace kerbside::editor
