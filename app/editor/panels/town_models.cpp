#include "app/editor/panels/town_models.h"

#include "app/editor/models/scene_link.h"
#include "app/editor/panels/town_rows.h"

namespace kerbside::editor {

TownModels::TownModels(Document& document, Scene& scene) : m_document(document), m_settings(document, {})
{
    m_key.show(keyRows());
    linkToScene(m_places, scene);
    connect(&document, &Document::townChanged, this, &TownModels::refresh);
    connect(&document, &Document::opened, this, [this] { setSearch({}); });
}

void TownModels::setSearch(const QString& search)
{
    if (search == m_search) {
        return;
    }
    m_search = search;
    if (m_document.hasTown()) {
        m_places.show(placeRows(m_document.town(), m_search));
    }
    emit searchChanged();
}

void TownModels::refresh()
{
    m_places.show(placeRows(m_document.town(), m_search));
}

} // namespace kerbside::editor
