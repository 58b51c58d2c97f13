#include "app/editor/base/background_job.h"

#include "app/editor/base/setting_names.h"
#include "core/base/handover.h"

#include <QCoreApplication>

namespace kerbside::editor {

BackgroundJob::BackgroundJob()
{
    // New work need not wait for work that is slow to notice that it was cancelled.
    m_threads.setMaxThreadCount(2);
}

BackgroundJob::~BackgroundJob()
{
    if (m_cancelled) {
        *m_cancelled = true;
    }
    waitForThreads();
}

void BackgroundJob::start(Work work)
{
    if (m_cancelled) {
        *m_cancelled = true;
    }
    m_cancelled = std::make_shared<std::atomic<bool>>(false);
    std::function<void()> task = [this, work = std::move(work), cancelled = m_cancelled]() mutable {
        takeOver(this);
        run(work, cancelled);
        work = nullptr;
        cancelled.reset();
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

void BackgroundJob::cancel()
{
    if (m_cancelled) {
        *m_cancelled = true;
        m_cancelled.reset();
        emit ended();
    }
}

void BackgroundJob::deliverNow()
{
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void BackgroundJob::run(const Work& work, const Flag& cancelled)
{
    Progress progress;
    progress.isCancelled = [cancelled] { return cancelled->load(); };
    progress.onStep = [this, cancelled](std::string_view step, double fraction) {
        post(cancelled, [this, text = QString::fromStdString(std::string(step)), fraction] {
            emit progressed(text, fraction);
        });
    };
    Delivery delivery;
    try {
        progress.throwIfCancelled();
        delivery = work(progress);
    } catch (const std::exception& error) {
        delivery = [this, message = withSettingNames(QString::fromUtf8(error.what()))] {
            emit failed(message);
        };
    }
    post(cancelled, [this, delivery = std::move(delivery)] {
        m_cancelled.reset();
        delivery();
        emit ended();
    });
}

void BackgroundJob::waitForPosting()
{
    const std::scoped_lock lock(m_posting);
}

void BackgroundJob::post(const Flag& cancelled, Delivery action)
{
    // The flag is read on the GUI thread, which alone sets it, so no stale result slips through.
    auto unlessStale = [this, cancelled, action = std::move(action)] {
        waitForPosting();
        if (!*cancelled) {
            action();
        }
    };
    const std::scoped_lock lock(m_posting);
    QMetaObject::invokeMethod(this, std::move(unlessStale), Qt::QueuedConnection);
}

} // namespace kerbside::editor
