// A tool that selects things in the town and edits them.
#pragma once

#include "app/editor/canvas/tool.h"
#include "app/editor/document/document.h"
#include "app/editor/scene/scene.h"

#include <functional>

namespace kerbside::editor {

class EditTool : public Tool {
public:
    EditTool(Document& document, Scene& scene) : m_document(document), m_scene(scene) {}

    /// Selects what is under the cursor, unless that is part of the selection already.
    void aimMenu(const Pointer& pointer) override;

protected:
    const TownPtr& newestTown() const { return m_scene.town(); }
    /// It may be ahead of `town()`.
    const Project& project() const { return m_document.project(); }
    Selection& selection() const { return m_scene.selection(); }

    /// What is under the cursor, from the top down.
    std::vector<Subject> stackAt(const Pointer& pointer) const;

    /// The first of one kind in the stack, if any.
    template <class Kind>
    Kind topmost(const Pointer& pointer) const
    {
        for (const Subject& subject : stackAt(pointer)) {
            if (const auto* id = std::get_if<Kind>(&subject)) {
                return *id;
            }
        }
        return {};
    }

    /// The top one under the cursor, or else the nearest that is close by.
    JunctionId junctionAt(const Pointer& pointer) const;

    /// As `Document::apply`, but with the bake of `town()`, which is the one that the tool's ids are from.
    bool apply(const QString& name, const std::function<void(Project&, const Bake&)>& change) const;

private:
    Document& m_document;
    Scene& m_scene;
};

} // namespace kerbside::editor
