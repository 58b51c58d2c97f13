// Everything that one window works with, wired together. Nothing in a lower folder knows of it.
#pragma once

#include "app/editor/canvas/map_canvas.h"
#include "app/editor/document/document.h"
#include "app/editor/importing/import_preview.h"
#include "app/editor/panels/edit_form.h"
#include "app/editor/panels/inspector.h"
#include "app/editor/panels/layers.h"
#include "app/editor/panels/phone.h"
#include "app/editor/panels/town_models.h"
#include "app/editor/panels/verdict_tags.h"
#include "app/editor/perspective/perspective.h"
#include "app/editor/runs/live_fleet.h"
#include "app/editor/workspaces/workspace.h"

#include <memory>
#include <stdexcept>
#include <vector>

namespace kerbside::editor {

class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given one")
    Q_PROPERTY(kerbside::editor::Document* document READ document CONSTANT)
    Q_PROPERTY(kerbside::editor::LiveFleet* fleet READ fleet CONSTANT)
    Q_PROPERTY(kerbside::editor::Scene* scene READ scene CONSTANT)
    Q_PROPERTY(kerbside::editor::MapCanvas* canvas READ canvas CONSTANT)
    Q_PROPERTY(kerbside::editor::Perspective* perspective READ perspective CONSTANT)
    Q_PROPERTY(kerbside::editor::ToolBox* tools READ tools CONSTANT)
    Q_PROPERTY(kerbside::editor::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(kerbside::editor::Phone* phone READ phone CONSTANT)
    Q_PROPERTY(kerbside::editor::EditForm* form READ form CONSTANT)
    Q_PROPERTY(kerbside::editor::VerdictTags* verdictTags READ verdictTags CONSTANT)
    Q_PROPERTY(kerbside::editor::TownModels* town READ town CONSTANT)
    Q_PROPERTY(kerbside::editor::Layers* layers READ layers CONSTANT)
    Q_PROPERTY(kerbside::editor::ImportPreview* importing READ importing CONSTANT)
    /// Each is a `Workspace`, in the order of their tabs.
    Q_PROPERTY(QVariantList workspaces READ workspaces CONSTANT)
    Q_PROPERTY(int frontIndex READ frontIndex WRITE setFrontIndex NOTIFY frontChanged)

public:
    Editor();

    /// As `--workspace` takes them, in the order of their tabs.
    static QStringList workspaceNames();

    Document* document() { return &m_document; }
    LiveFleet* fleet() { return &m_fleet; }
    Scene* scene() { return &m_scene; }
    MapCanvas* canvas() { return &m_canvas; }
    Perspective* perspective() { return &m_perspective; }
    ToolBox* tools() { return m_canvas.tools(); }
    Inspector* inspector() { return &m_inspector; }
    Phone* phone() { return &m_phone; }
    EditForm* form() { return &m_form; }
    VerdictTags* verdictTags() { return &m_verdictTags; }
    TownModels* town() { return &m_town; }
    Layers* layers() { return &m_layers; }
    ImportPreview* importing() { return &m_importing; }

    QVariantList workspaces() const;
    int frontIndex() const { return m_frontIndex; }
    void setFrontIndex(int index);

    template <class Kind>
    Kind& workspace() const
    {
        for (const std::unique_ptr<Workspace>& workspace : m_workspaces) {
            if (auto* found = dynamic_cast<Kind*>(workspace.get())) {
                return *found;
            }
        }
        throw std::logic_error("the editor has no such workspace");
    }

    /// Work is under way in the background.
    bool busy() const;
    /// A sentence from each workspace that is still writing a file.
    QString unfinishedWriting() const;
    /// Each workspace takes the files that are its own kind, and the rest open as a project or a level.
    Q_INVOKABLE void openUrls(const QList<QUrl>& urls);

    Q_INVOKABLE void copy(const QString& text) const;
    /// Every shortcut that this platform has for a `QKeySequence::StandardKey`, given by name.
    Q_INVOKABLE QStringList platformKeys(const QString& name) const;
    /// Sizes of panes and of the window, kept between one start and the next.
    Q_INVOKABLE double keptSize(const QString& name, double otherwise) const;
    Q_INVOKABLE void keepSize(const QString& name, double size) const;

signals:
    void frontChanged();

private:
    Workspace& front() const { return *m_workspaces.at(static_cast<std::size_t>(m_frontIndex)); }
    void add(std::unique_ptr<Workspace> workspace);
    void showFrontContent();
    void startAfresh();

    Document m_document;
    LiveFleet m_fleet;
    Scene m_scene{m_fleet};
    MapCanvas m_canvas{m_scene};
    Perspective m_perspective{m_scene, m_fleet};
    Inspector m_inspector{m_document, m_scene, m_fleet};
    Phone m_phone{m_fleet, m_canvas};
    EditForm m_form{m_document, m_scene};
    VerdictTags m_verdictTags{m_scene, *m_canvas.tools()};
    TownModels m_town{m_document, m_scene};
    Layers m_layers{m_document, m_scene};
    ImportPreview m_importing{m_document};
    std::vector<std::unique_ptr<Workspace>> m_workspaces;
    int m_frontIndex = 0;
};

} // namespace kerbside::editor
