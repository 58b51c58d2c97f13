// Background work that the designer waits for, with its progress and its failure for a panel to show.
#pragma once

#include "app/editor/base/background_job.h"

#include <QtQml/qqmlregistration.h>

namespace kerbside::editor {

class ShownJob : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Review workspace owns it")
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(QString step MEMBER m_step NOTIFY changed)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)

public:
    ShownJob()
    {
        connect(&m_job, &BackgroundJob::ended, this, &ShownJob::changed);
        connect(&m_job, &BackgroundJob::progressed, this, [this](const QString& step, double fraction) {
            m_step = step;
            m_progress = fraction;
            emit changed();
        });
        connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
            m_error = message;
            emit failed();
        });
    }

    void start(const QString& step, BackgroundJob::Work work)
    {
        m_step = step;
        m_progress = 0;
        m_error.clear();
        m_job.start(std::move(work));
        emit changed();
    }

    /// Calls off the work, or puts away its failure.
    Q_INVOKABLE void cancel()
    {
        m_error.clear();
        m_job.cancel();
        emit cancelled();
        emit changed();
    }

    /// Calls off the work, since other work has taken its place.
    void abandon() { m_job.cancel(); }

    /// For work that goes on elsewhere. An empty message puts the failure away.
    void showError(const QString& message)
    {
        if (std::exchange(m_error, message) != message) {
            emit changed();
        }
    }

    bool running() const { return m_job.running(); }
    QString error() const { return m_error; }

signals:
    void changed();
    void failed();
    void cancelled();

private:
    QString m_step;
    double m_progress = 0;
    QString m_error;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
