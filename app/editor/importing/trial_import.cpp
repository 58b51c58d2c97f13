#include "app/editor/importing/trial_import.h"

#include "app/editor/base/setting_names.h"
#include "app/editor/base/wording.h"
#include "app/editor/drawing/mesh.h"
#include "app/editor/scene/view.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/level/rings.h"
#include "importers/common/account.h"
#include "importers/common/limits.h"
#include "importers/import.h"

#include <QCoreApplication>

#include <algorithm>

namespace kerbside::editor {
namespace {

QString tr(const char* text)
{
    return QCoreApplication::translate("ImportPreview", text);
}

const Problem* oddSizeOf(const Level& level)
{
    const auto found = std::ranges::find(level.problems, "odd-size", &Problem::code);
    return found == level.problems.end() ? nullptr : &*found;
}

Row rowOf(const Problem& problem)
{
    return {
        .title = codeText(problem.code),
        .detail =
            (withSettingNames(asText(withFullStop(problem.message))) + " " + sentence(problem.fix)).trimmed(),
        .icon = asText(severityName(problem.severity)),
        .colour = style::severity(problem.severity)};
}

Row rowOf(const Skipped& group)
{
    const std::string plural = group.kind + (group.kind.ends_with('s') ? "es" : "s");
    return {.title = tr("%1 left out").arg(asText(counted(group.ids.size(), group.kind, plural))),
            .detail = capitalised(asText(group.reason + ": " + someOf(group.ids))),
            .icon = "note",
            .colour = style::note};
}

} // namespace

TrialImport tryImport(const Work& work, const TrialImport& previous, const Progress& progress)
{
    TrialImport trial{.work = work};
    try {
        const ImportSettings settings = importSettingsFrom(work.project.settings);
        if (previous.level && previous.work.levels == work.levels &&
            importSettingsFrom(previous.work.project.settings) == settings) {
            trial.survey = previous.survey;
            trial.level = previous.level;
        } else {
            std::vector<std::string> paths;
            for (const QString& path : work.levels) {
                paths.push_back(path.toStdString());
            }
            trial.level = std::make_shared<const Level>(importLevel(paths, progress, settings, trial.survey));
        }
        trial.bake = bake(trial.level, work.project, nullptr, progress);
    } catch (const InputError& error) {
        trial.error = withSettingNames(QString::fromUtf8(error.what()));
    }
    return trial;
}

bool isOddlySized(const Level& level)
{
    return oddSizeOf(level) != nullptr;
}

bool TrialImport::takes(bool Survey::File::*setting) const
{
    return std::ranges::any_of(survey.files, [setting](const auto& file) { return file.second.*setting; });
}

Rows TrialImport::counts() const
{
    if (!level) {
        return {};
    }
    const Vec2 size = levelBounds(*level).size();
    const auto landmarks = std::ranges::count_if(level->places, &Place::landmark);
    const QString none = QStringLiteral("–");
    return Rows::of({
        {tr("Size"), tr("%1 by %2").arg(lengthText(size.x), lengthText(size.y))},
        {tr("Frame"), level->origin ? tr("Geographic") : codeText(frameName(level->frame))},
        {tr("Roads"), countText(level->roads.size())},
        {tr("Junctions"), bake ? countText(bake->graph->junctions.size()) : none},
        {tr("Addresses"), countText(level->places.size())},
        {tr("With a stop"), bake ? countText(bake->stops->served) : none},
        {tr("Landmarks"), countText(static_cast<std::size_t>(landmarks))},
        {tr("Buildings"), countText(buildingCount(*level))},
        {tr("Obstacles"), countText(level->obstacles.size())},
    });
}

Rows TrialImport::notes() const
{
    if (!level) {
        return {};
    }
    std::vector<Row> rows;
    for (const Problem& problem : level->problems) {
        if (&problem != oddSizeOf(*level)) {
            rows.push_back(rowOf(problem));
        }
    }
    for (std::size_t index = 0; bake && index < bake->problems.size(); ++index) {
        if (bake->problems[index].code == "orphaned-edit") {
            rows.push_back(rowOf(bake->problems[index]));
        }
    }
    for (const Skipped& group : level->skipped) {
        rows.push_back(rowOf(group));
    }
    return Rows::of(rows);
}

QString TrialImport::unitQuestion() const
{
    const Problem* problem = level ? oddSizeOf(*level) : nullptr;
    return problem != nullptr ? asText(problem->message) : QString();
}

QVariantList TrialImport::unitAnswers() const
{
    if (unitQuestion().isEmpty() || !takes(&Survey::File::takesUnit)) {
        return {};
    }
    const double chosenM = importSettingsFrom(work.project.settings).unitM;
    const Vec2 size = levelBounds(*level).size();
    const double units = std::max(size.x, size.y) / (chosenM > 0 ? chosenM : metresPerUnit(level->frame));
    QVariantList answers;
    for (const auto& [name, unitM] : {std::pair(tr("Metres"), 1.0), std::pair(tr("Centimetres"), 0.01),
                                      std::pair(tr("Millimetres"), 0.001), std::pair(tr("Feet"), 0.3048),
                                      std::pair(tr("Kilometres"), 1000.0)}) {
        const double acrossM = units * unitM;
        if (acrossM >= limits::smallestLikelyTownM && acrossM <= limits::largestLikelyTownM) {
            answers.append(QVariantMap{{"label", tr("%1: %2").arg(name, lengthText(acrossM))},
                                       {"unitM", QString::number(unitM)}});
        }
    }
    return answers;
}

void TrialImport::draw(const View& view, Mesh& mesh) const
{
    if (!bake) {
        return;
    }
    for (const Stretch& stretch : bake->graph->stretches) {
        const Colour colour =
            style::road(bake->level->roads[stretch.road].roadClass).towards(style::white, 0.25);
        mesh.line(simplified(stretch.centre, 0.5 / view.pxPerM), {colour, 0, 0.5});
    }
    for (const PlaceId place : bake->level->places.ids()) {
        const bool served = bake->stops->verdicts[place].stop.has_value();
        mesh.dot(bake->level->places[place].pos.xy(), {served ? style::stop : style::error, 1.5, 0.9});
    }
}

} // namespace kerbside::editor
