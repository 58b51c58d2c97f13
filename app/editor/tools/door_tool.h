// Adds addresses and landmarks, and moves their doors.
#pragma once

#include "app/editor/panels/edit_form.h"
#include "app/editor/tools/edit_tool.h"
#include "core/project/edits.h"

namespace kerbside::editor {

class DoorTool : public EditTool {
public:
    DoorTool(Document& document, Scene& scene, EditForm& form) : EditTool(document, scene), m_form(form) {}

    ToolLabel label() const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;
    CursorNote note() const override;
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override;
    void hover(const Pointer& pointer) override;
    void leave() override;
    void click(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    bool cancel() override;

private:
    AddedPlace placeFor(const Pointer& pointer) const;
    Vec3 movedDoor(PlaceId id) const;

    EditForm& m_form;
    /// What a click would add.
    std::optional<AddedPlace> m_offered;
    /// The doors in hand, the one under the cursor last.
    std::vector<PlaceId> m_held;
    Vec2 m_grabbedAt;
    Vec2 m_movedBy;
};

} // namespace kerbside::editor
