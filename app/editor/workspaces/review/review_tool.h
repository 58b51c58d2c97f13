// The Review workspace's only tool. A click chooses a vehicle or an incident, and never edits the town.
#pragma once

#include "app/editor/canvas/tool.h"
#include "app/editor/workspaces/review/review_workspace.h"

namespace kerbside::editor {

class ReviewTool : public Tool {
public:
    explicit ReviewTool(ReviewWorkspace& workspace) : m_workspace(workspace) {}

    QString hint() const override;
    Qt::CursorShape cursor() const override;
    CursorNote note() const override { return {m_note}; }

    void hover(const Pointer& pointer) override;
    void leave() override { m_note.clear(); }
    void click(const Pointer& pointer) override;
    bool key(int key) override;

private:
    VehicleId vehicleAt(const Pointer& pointer) const;
    const Incident* incidentAt(const Pointer& pointer) const;

    const Jolt* joltAt(const Pointer& pointer) const;

    ReviewWorkspace& m_workspace;
    QString m_note;
};

} // namespace kerbside::editor
