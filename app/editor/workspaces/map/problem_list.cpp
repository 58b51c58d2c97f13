#include "app/editor/workspaces/map/problem_list.h"

#include "app/editor/base/setting_names.h"
#include "app/editor/base/wording.h"
#include "app/editor/document/document.h"
#include "app/editor/models/scene_link.h"
#include "app/editor/workspaces/map/problem_causes.h"
#include "core/base/text.h"
#include "core/editing/fixes.h"
#include "core/project/edit_list.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// A piece of road is shown by what cuts it off, and a door together with that.
Box areaOf(const Problem& problem)
{
    Box area;
    if (problem.pos && (problem.place || !problem.causeAt)) {
        area.include(problem.pos->xy());
    }
    if (problem.causeAt) {
        area.include(problem.causeAt->front().xy());
        area.include(problem.causeAt->back().xy());
    }
    return area;
}

Row rowOf(const Problem& problem)
{
    return {.title = sentence(problem.message),
            .value = asText(problem.code),
            .icon = asText(severityName(problem.severity)),
            .area = areaOf(problem)};
}

Row ignoredRow(const Bake& bake, const Problem& problem)
{
    Row row = rowOf(problem);
    if (const auto* ignoring = findEdit<IgnoredProblem>(bake.edits, problem.edit)) {
        row.detail = ProblemList::tr("Ignored: %1").arg(asText(ignoring->reason));
    }
    return row;
}

bool hasWords(const Problem& problem, const QString& heading, const QStringList& words)
{
    return std::ranges::all_of(words, [&](const QString& word) {
        return asText(problem.message + " " + problem.code).contains(word, Qt::CaseInsensitive) ||
               heading.contains(word, Qt::CaseInsensitive);
    });
}

} // namespace

ProblemList::ProblemList(Document& document, Scene& scene) : m_document(document), m_scene(scene)
{
    linkToScene(m_rows, scene);
    connect(this, &ProblemList::filtered, this, &ProblemList::arrange);
    connect(&m_groups, &RowList::chosen, this, &ProblemList::chooseGroup);
    connect(&m_ignored, &RowList::chosen, this, [this](int row) {
        if (const Box area = m_ignored.row(row).area; !area.empty()) {
            m_scene.camera()->show(area);
        }
    });
    connect(&document, &Document::opened, this, [this] {
        m_filter.clear();
        m_severity = 0;
        m_cause.reset();
        emit filtered();
    });
}

void ProblemList::show(const TownPtr& town, const std::vector<Subject>& selected)
{
    const auto* problem = selected.size() == 1 ? std::get_if<ProblemId>(&selected.front()) : nullptr;
    m_selected = problem != nullptr ? *problem : ProblemId();
    if (std::exchange(m_town, town) == town) {
        findSelectedRow();
        return;
    }
    m_ignored.show({town->bake->ignored.size(), [bake = town->bake](std::size_t index) {
                        return ignoredRow(*bake, bake->ignored.at(index));
                    }});
    arrange();
}

void ProblemList::arrange()
{
    if (!m_town) {
        return;
    }
    const QStringList words = m_filter.split(' ', Qt::SkipEmptyParts);
    m_listedGroups.clear();
    m_listed.clear();
    for (const ProblemId id : IdRange<ProblemId>(m_town->bake->problems.size())) {
        const Problem& problem = m_town->bake->problems[id.index()];
        const Cause cause(problem.severity, causeHeading(problem));
        if ((m_severity == 0 || m_severity == static_cast<int>(problem.severity) + 1) &&
            hasWords(problem, cause.second, words)) {
            const auto group = std::ranges::find(m_listedGroups, cause, &Group::cause);
            (group != m_listedGroups.end() ? *group : m_listedGroups.emplace_back(Group{cause}))
                .problems.push_back(id);
            m_listed.push_back(id);
        }
    }
    std::ranges::stable_sort(m_listedGroups, {}, [](const Group& group) {
        return std::pair(group.cause.first, -std::ssize(group.problems));
    });

    std::vector<Row> groups{
        {.title = tr("All problems"), .value = countText(m_listed.size()), .icon = "matrix"}};
    m_groupRow = 0;
    for (const auto& [cause, problems] : m_listedGroups) {
        if (cause == m_cause) {
            m_groupRow = static_cast<int>(groups.size());
            m_listed = problems;
        }
        groups.push_back({.title = cause.second,
                          .value = countText(problems.size()),
                          .icon = asText(severityName(cause.first)),
                          .colour = style::severity(cause.first)});
    }
    m_cause = m_groupRow > 0 ? m_cause : std::nullopt;
    m_groups.show(Rows::of(groups));
    m_rows.show({m_listed.size(), [bake = m_town->bake, listed = m_listed](std::size_t index) {
                     const Problem& problem = bake->problems.at(listed.at(index).index());
                     Row row = rowOf(problem);
                     row.colour = style::severity(problem.severity);
                     row.subject = listed[index];
                     return row;
                 }});
    findSelectedRow();
}

void ProblemList::findSelectedRow()
{
    const auto found = std::ranges::find(m_listed, m_selected);
    m_selectedRow = found == m_listed.end() ? -1 : static_cast<int>(found - m_listed.begin());
    emit changed();
}

void ProblemList::chooseGroup(int row)
{
    m_cause =
        row > 0 ? std::optional(m_listedGroups.at(static_cast<std::size_t>(row - 1)).cause) : std::nullopt;
    arrange();
    if (!m_cause) {
        m_scene.selection().select({});
    } else if (m_listed.size() == 1) {
        m_rows.choose(0);
    } else {
        m_rows.selectAll();
    }
}

QString ProblemList::counts() const
{
    std::vector<std::string> parts;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        if (const std::size_t count = m_town ? m_town->bake->problemCount(severity) : 0; count > 0) {
            parts.push_back(counted(count, severityName(severity)));
        }
    }
    return parts.empty() && m_town ? tr("None found") : asText(joined(parts, ", "));
}

void ProblemList::restore(int row)
{
    if (row >= 0 && row < m_ignored.count()) {
        const Problem problem = m_town->bake->ignored.at(static_cast<std::size_t>(row));
        m_document.apply(tr("Stop ignoring %1").arg(asText(problem.code)),
                         [&problem](Project& project, const Bake&) { removeEdit(project, problem.edit); });
    }
}

} // namespace kerbside::editor
