#include "app/editor/models/scene_link.h"

namespace kerbside::editor {

void selectInScene(ChoiceList& list, Scene& scene)
{
    list.allowSeveral();
    QObject::connect(&list, &ChoiceList::chosen, &scene, [&list, &scene](int index) {
        const Row row = list.row(index);
        scene.jumpTo(row.subject, row.area);
    });
    QObject::connect(&list, &ChoiceList::toggled, &scene,
                     [&list, &scene](int index) { scene.selection().toggle(list.row(index).subject); });
    QObject::connect(&list, &ChoiceList::spanned, &scene, [&list, &scene](int first, int last) {
        std::vector<Subject> subjects;
        for (int index = first; index <= last; ++index) {
            subjects.push_back(list.row(index).subject);
        }
        scene.selection().selectAll(subjects);
    });
}

void linkToScene(RowList& list, Scene& scene)
{
    selectInScene(list, scene);
    QObject::connect(&scene.selection(), &Selection::selectedChanged, &list,
                     [&list, &scene] { list.mark(scene.selection().all()); });
}

} // namespace kerbside::editor
