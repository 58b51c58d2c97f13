// Ties a list to the scene, for rows that stand for things on the map.
#pragma once

#include "app/editor/models/row_list.h"
#include "app/editor/scene/scene.h"

namespace kerbside::editor {

/// Choosing a row jumps to its subject, and the selected subject's rows are marked.
inline void linkToScene(RowList& list, Scene& scene)
{
    QObject::connect(&list, &RowList::chosen, &scene, [&list, &scene](int index) {
        const Row row = list.row(index);
        scene.jumpTo(row.subject, row.area);
    });
    QObject::connect(&scene.selection(), &Selection::selectedChanged, &list,
                     [&list, &scene] { list.mark(scene.selection().selected()); });
}

} // namespace kerbside::editor
