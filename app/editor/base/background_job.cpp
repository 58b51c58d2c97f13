#include "app/editor/base/background_job.h"

#include "core/base/handover.h"

#include <QCoreApplication>

#include <mutex>

namespace kerbside::editor {
namespace {

/// Held while Qt wraps and queues a call. It repeats an order that Qt keeps, where ThreadSanitizer can see
/// it.
std::mutex posting;

void waitForPosting()
{
    const std::scoped_lock lock(posting);
}

} // namespace

BackgroundJob::BackgroundJob()
{
    // New work need not wait for work that is slow to notice that it was called off.
    m_threads.setMaxThreadCount(2);
}

BackgroundJob::~BackgroundJob()
{
    if (m_calledOff) {
        *m_calledOff = true;
    }
    waitForThreads();
}

void BackgroundJob::start(Work work)
{
    if (m_calledOff) {
        *m_calledOff = true;
    }
    m_calledOff = std::make_shared<std::atomic<bool>>(false);
    std::function<void()> task = [this, work = std::move(work), calledOff = m_calledOff]() mutable {
        takeOver(this);
        run(work, calledOff);
        work = nullptr;
        calledOff.reset();
        handOver(&m_threads);
    };
    handOver(this);
    m_threads.start(std::move(task));
}

void BackgroundJob::waitForThreads()
{
    m_threads.waitForDone();
    takeOver(&m_threads);
}

void BackgroundJob::hurry(std::chrono::milliseconds most)
{
    if (running() && most.count() > 0) {
        m_threads.waitForDone(static_cast<int>(most.count()));
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void BackgroundJob::cancel()
{
    if (m_calledOff) {
        *m_calledOff = true;
        m_calledOff.reset();
        emit ended();
    }
}

void BackgroundJob::run(const Work& work, const Flag& calledOff)
{
    Progress progress;
    progress.isCancelled = [calledOff] { return calledOff->load(); };
    progress.onStep = [this, calledOff](std::string_view step, double fraction) {
        post(calledOff, [this, text = QString::fromStdString(std::string(step)), fraction] {
            emit progressed(text, fraction);
        });
    };
    Delivery delivery;
    try {
        progress.throwIfCancelled();
        delivery = work(progress);
    } catch (const std::exception& error) {
        delivery = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
    }
    post(calledOff, [this, delivery = std::move(delivery)] {
        m_calledOff.reset();
        delivery();
        emit ended();
    });
}

void BackgroundJob::post(const Flag& calledOff, Delivery action)
{
    // The flag is read on the GUI thread, which alone sets it, so no stale result slips through.
    auto unlessStale = [calledOff, action = std::move(action)] {
        waitForPosting();
        if (!*calledOff) {
            action();
        }
    };
    const std::scoped_lock lock(posting);
    QMetaObject::invokeMethod(this, std::move(unlessStale), Qt::QueuedConnection);
}

} // namespace kerbside::editor
