// Work done off the GUI thread, of which only the newest may deliver its result.
#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>

namespace kerbside::editor {

class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    /// Runs on a worker thread, and returns what the GUI thread is to do with its result.
    using Work = std::function<Delivery(const Progress&)>;

    BackgroundJob();
    ~BackgroundJob() override;

    /// Calls off any earlier work, whose result is then never delivered.
    void start(Work work);
    void cancel();
    /// Blocks until all work has returned, even that which was called off.
    void waitForThreads();
    /// Waits a moment for the work, and delivers its result at once if it comes. For work that is often over
    /// sooner than a frame without its result could be drawn.
    void hurry(std::chrono::milliseconds most);
    bool running() const { return m_calledOff != nullptr; }

signals:
    /// Work was cancelled, or has delivered its result or its failure.
    void ended();
    void progressed(const QString& step, double fraction);
    void failed(const QString& message);

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    void run(const Work& work, const Flag& calledOff);
    void post(const Flag& calledOff, Delivery action);

    /// That of the newest work, while it runs.
    Flag m_calledOff;
    QThreadPool m_threads;
};

} // namespace kerbside::editor
