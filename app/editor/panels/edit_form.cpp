#include "app/editor/panels/edit_form.h"

#include "app/editor/base/wording.h"
#include "app/editor/document/survivors.h"
#include "app/editor/layers/picking.h"
#include "app/editor/panels/edit_actions.h"
#include "app/editor/panels/edit_fields.h"
#include "core/base/input_error.h"

#include <QKeySequence>

#include <set>

namespace kerbside::editor {
namespace {

enum Role { Key = Qt::UserRole, Heading, Label, Help, Value, Mixed, Unit, Choices, IsFlag, Refused };

const std::vector<EditAction>& allActions()
{
    static const std::vector<EditAction> actions = editActions();
    return actions;
}

/// The pieces that share an id or a name with a selected road, and are not selected themselves.
std::vector<Subject> restOf(const Chosen& chosen, const std::vector<Subject>& selected,
                            std::string Road::*bond)
{
    std::set<std::string_view> wanted;
    for (const RoadId id : chosen.touched) {
        wanted.insert(chosen.town.level().roads[id].*bond);
    }
    wanted.erase("");
    std::vector<Subject> rest;
    if (wanted.empty()) {
        return rest;
    }
    const std::set<Subject> held(selected.begin(), selected.end());
    for (const RoadPiece& piece : roadPieces(chosen.town)) {
        if (wanted.contains(chosen.town.level().roads[piece.road].*bond) && !held.contains(piece.subject)) {
            rest.push_back(piece.subject);
        }
    }
    return rest;
}

} // namespace

struct EditForm::Contents {
    Contents(TownPtr within, const std::vector<Subject>& subjects)
        : town(std::move(within)), chosen(*town, subjects), fields(editFields(chosen)),
          restOfRoad(restOf(chosen, subjects, &Road::id)), restOfStreet(restOf(chosen, subjects, &Road::name))
    {
    }

    bool offers(const EditAction& action) const
    {
        if (action.key == "wholeRoad") {
            return !restOfRoad.empty();
        }
        if (action.key == "wholeStreet") {
            return !restOfStreet.empty() && restOfStreet != restOfRoad;
        }
        return action.offered(chosen);
    }

    TownPtr town;
    Chosen chosen;
    std::vector<EditField> fields;
    std::vector<Subject> restOfRoad;
    std::vector<Subject> restOfStreet;
    QString refusedKey;
    QString refusal;
};

EditForm::EditForm(Document& document, Scene& scene) : m_document(document), m_scene(scene)
{
    connect(&scene.selection(), &Selection::selectedChanged, this, &EditForm::refresh);
    connect(&scene, &Scene::editableChanged, this, &EditForm::refresh);
    connect(&scene.selection(), &Selection::picked, this, [this] {
        ++m_picks;
        emit abandoned();
    });
}

EditForm::~EditForm() = default;

QVariantList EditForm::actions() const
{
    QVariantList actions;
    for (const EditAction& action : allActions()) {
        const QString keys = QKeySequence(action.shortcut).toString(QKeySequence::NativeText);
        actions.append(QVariantMap{{"key", action.key},
                                   {"menu", action.menu},
                                   {"name", action.name},
                                   {"shortName", action.shortName},
                                   {"icon", action.icon},
                                   {"shortcut", action.shortcut},
                                   {"tip", keys.isEmpty() ? action.name : action.name + " (" + keys + ")"}});
    }
    return actions;
}

void EditForm::refresh()
{
    const TownPtr& town = m_scene.town();
    if (!town) {
        return;
    }
    auto contents = std::make_unique<Contents>(town, m_scene.selection().all());
    refill(contents->fields.size(), [&] { m_contents = std::move(contents); });
    m_offered.clear();
    for (const EditAction& action : allActions()) {
        if (m_scene.editable() && m_contents->offers(action)) {
            m_offered.append(action.key);
        }
    }
    emit offeredChanged();
}

QStringList EditForm::menuKeys() const
{
    QStringList keys;
    for (const EditAction& action : allActions()) {
        if (m_offered.contains(action.key) && action.needsSelection != m_scene.selection().all().empty()) {
            keys.append(action.key);
        }
    }
    return keys;
}

bool EditForm::run(const QString& key)
{
    if (!m_offered.contains(key)) {
        return false;
    }
    emit aboutToAct();
    const EditAction& action = *std::ranges::find(allActions(), key, &EditAction::key);
    const Chosen& chosen = m_contents->chosen;
    if (action.change) {
        const QString series = action.series.isEmpty() ? QString() : action.series + QString::number(m_picks);
        m_document.apply(
            action.stepName(chosen),
            [&](Project& project, const Bake& /*bake*/) { action.change(project, chosen); }, series);
    } else if (key == "rename") {
        const char* field = "roadName";
        if (!chosen.places.empty()) {
            field = chosen.town.level().places[chosen.places.back()].name.empty() ? "address" : "name";
        }
        emit m_scene.inspected();
        emit focusWanted(field);
    } else if (key == "selectAll") {
        const View& view = m_scene.camera()->view();
        m_scene.selection().selectAll(pickWithin(chosen.town, view, view.area()));
    } else {
        std::vector<Subject> subjects =
            key == "wholeRoad" ? m_contents->restOfRoad : m_contents->restOfStreet;
        subjects.insert(subjects.end(), m_scene.selection().all().begin(), m_scene.selection().all().end());
        m_scene.selection().selectAll(subjects);
    }
    return true;
}

void EditForm::set(const QString& key, const QString& value)
{
    if (!m_contents) {
        return;
    }
    const auto field = std::ranges::find(m_contents->fields, key, &EditField::key);
    if (field == m_contents->fields.end() || field->value == value) {
        return;
    }
    if (!field->choices.isEmpty() && !field->choices.contains(value)) {
        return;
    }
    m_contents->refusedKey.clear();
    const bool changed = m_document.apply(field->stepName, [&](Project& project, const Bake& /*bake*/) {
        try {
            Project trial = project;
            field->set(trial, value.trimmed());
            project = std::move(trial);
        } catch (const InputError& error) {
            m_contents->refusedKey = key;
            m_contents->refusal = capitalised(QString::fromUtf8(error.what()));
        }
    });
    if (changed) {
        // Until the bake arrives with the value as it was understood.
        field->value = value;
    }
    emit dataChanged(index(0), index(count() - 1));
}

QVariant EditForm::data(const QModelIndex& index, int role) const
{
    if (!m_contents || index.row() < 0 || index.row() >= std::ssize(m_contents->fields)) {
        return {};
    }
    const EditField& field = m_contents->fields[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Key:
        return field.key;
    case Heading:
        return field.heading;
    case Label:
        return field.label;
    case Help:
        return field.help;
    case Value:
        return field.value.value_or(QString());
    case Mixed:
        return !field.value;
    case Unit:
        return field.unit;
    case Choices:
        return field.choices;
    case IsFlag:
        return field.isFlag;
    case Refused:
        return field.key == m_contents->refusedKey ? m_contents->refusal : QString();
    default:
        return {};
    }
}

QHash<int, QByteArray> EditForm::roleNames() const
{
    return {{Key, "key"},       {Heading, "heading"}, {Label, "label"}, {Help, "help"},
            {Value, "value"},   {Mixed, "mixed"},     {Unit, "unit"},   {Choices, "choices"},
            {IsFlag, "isFlag"}, {Refused, "refusal"}};
}

} // namespace kerbside::editor
