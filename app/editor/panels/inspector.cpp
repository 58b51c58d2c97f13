#include "app/editor/panels/inspector.h"

namespace kerbside::editor {

Inspector::Inspector(const Document& document, Scene& scene, const LiveFleet& fleet)
    : m_document(document), m_scene(scene), m_fleet(fleet)
{
    connect(&scene.selection(), &Selection::selectedChanged, this, &Inspector::refresh);
    connect(&document, &Document::saved, this, &Inspector::refresh);
    connect(&fleet, &LiveFleet::figuresChanged, this, [this] {
        if (m_scene.vehicle()) {
            refresh();
        }
    });
}

void Inspector::refresh()
{
    // The town of a run file has no routing to describe.
    const TownPtr& town = m_scene.town();
    if (!town || town != m_document.town()) {
        return;
    }
    const Selection& selection = m_scene.selection();
    const Subject& subject = selection.selected();
    if (selection.all().size() > 1) {
        show(subject, titleOf(*town, selection.all()), describe(selection.all()));
        return;
    }
    const FleetFrame none;
    const FleetFrame& vehicles = &m_scene.playhead()->source() == &m_fleet ? m_fleet.frame() : none;
    show(subject, subject == Subject() ? m_document.title() : titleOf(*town, m_scene.frame(), subject),
         describe(*town, vehicles, m_fleet.figures(), subject));
}

void Inspector::show(const Subject& subject, const QString& title, const Description& about)
{
    m_title = title;
    m_kind = about.kind;
    m_summary = about.summary;
    m_listTitle = about.listTitle;
    m_hasSubject = subject != Subject();
    m_isCab = std::holds_alternative<VehicleId>(subject);
    m_facts.show(Rows::of(about.facts));
    m_list.show(Rows::of(about.list));
    emit changed();
}

} // namespace kerbside::editor
