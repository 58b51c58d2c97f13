// Selects by click or by box. A drag that starts on something selected is lent to the tool that moves it.
#pragma once

#include "app/editor/tools/door_tool.h"
#include "app/editor/tools/edit_tool.h"
#include "app/editor/tools/stand_tool.h"
#include "app/editor/tools/stop_tool.h"

namespace kerbside::editor {

class SelectTool : public EditTool {
public:
    SelectTool(Document& document, Scene& scene, EditForm& form);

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
    void setTown(const TownPtr& town) override;

private:
    /// The top of the stack or, at the spot of the last click, what lies under the selected thing.
    Subject nextAt(const Pointer& pointer) const;
    Tool* moverAt(const Pointer& pointer);

    EditForm& m_form;
    DoorTool m_doorMover;
    StopTool m_stopMover;
    StandTool m_standMover;
    std::optional<Vec2> m_lastClick;
    QString m_note;
    bool m_canMove = false;
    Tool* m_mover = nullptr;
    /// The corner where a box began, in metres.
    std::optional<Vec2> m_corner;
    Box m_box;
    View m_boxView;
    std::vector<Subject> m_boxed;
};

} // namespace kerbside::editor
