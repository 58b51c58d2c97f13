// The stress test in the window: runs it in the background, lists and draws its failures, and replays one.
#pragma once

#include "app/editor/canvas/tool.h"
#include "app/editor/models/row_list.h"
#include "app/editor/workspaces/fleet/stress_run.h"

namespace kerbside::editor {

class StressBench : public QObject, public ClickTarget {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// Its panel is on screen, and so its failures are on the map.
    Q_PROPERTY(bool shown READ shown WRITE setShown NOTIFY changed)
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressChanged)
    /// What stands in the list's place while it has no rows.
    Q_PROPERTY(QString note READ note NOTIFY changed)
    Q_PROPERTY(kerbside::editor::RowList* figures READ figures CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* failures READ failures CONSTANT)
    /// The row that is being replayed, or -1, and what went wrong in it.
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    Q_PROPERTY(QString story READ story NOTIFY changed)
    Q_PROPERTY(kerbside::editor::StressRun* replayed READ replayed CONSTANT)

public:
    explicit StressBench(const Document& document);

    Q_INVOKABLE void start();
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void closeReplay();

    void draw(const View& view, Colour accent, Mesh& mesh) const;
    /// Names the failure that a click would replay, or is empty.
    QString noteAt(const Pointer& pointer) const override;
    /// Each click replays the next failure of its edge.
    void clickAt(const Pointer& pointer) override { replay(rowAt(pointer)); }

    bool shown() const { return m_shown; }
    void setShown(bool shown);
    bool running() const { return m_job.running(); }
    bool busy() const { return running() || m_replayed.busy(); }
    QString note() const;
    RowList* figures() { return &m_figures; }
    RowList* failures() { return &m_failures; }
    int chosen() const { return m_chosen; }
    QString story() const;
    StressRun* replayed() { return &m_replayed; }

signals:
    void changed();
    void progressChanged();

private:
    /// The failures of one edge, which share a mark on the map.
    struct FailedEdge {
        Vec2 pos;
        int first = 0;
        int count = 0;
    };

    void adopt(const std::shared_ptr<const StressReport>& report);
    void forgetIfStale();
    void replay(int row);
    int rowAt(const Pointer& pointer) const;
    const StressFailure& failureAt(int row) const
    {
        return m_report->failures.at(static_cast<std::size_t>(row));
    }

    const Document& m_document;
    /// What the report is of, or is being made of.
    std::shared_ptr<const Bake> m_bake;
    std::shared_ptr<const StressReport> m_report;
    /// How many failed in the last report before this one, for telling whether a change has helped.
    std::optional<std::size_t> m_failedBefore;
    std::vector<FailedEdge> m_failedEdges;
    QString m_notice;
    double m_progress = 0;
    int m_chosen = -1;
    bool m_shown = false;
    RowList m_figures;
    RowList m_failures;
    StressRun m_replayed;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
