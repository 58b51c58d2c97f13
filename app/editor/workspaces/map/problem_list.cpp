#include "app/editor/workspaces/map/problem_list.h"

#include "app/editor/base/wording.h"
#include "app/editor/document/document.h"
#include "core/editing/fixes.h"

namespace kerbside::editor {
namespace {

Row ignoredRow(const Bake& bake, const Problem& problem)
{
    Row row{.title = capitalised(asText(problem.message)),
            .value = asText(problem.code),
            .icon = asText(severityName(problem.severity)),
            .area = problem.pos ? Box::around(problem.pos->xy(), 0) : Box()};
    for (const Edit& edit : bake.edits) {
        if (const auto* ignoring = edit.as<IgnoredProblem>();
            ignoring != nullptr && edit.id == problem.edit) {
            row.detail = ProblemList::tr("Ignored: %1").arg(asText(ignoring->reason));
        }
    }
    return row;
}

} // namespace

void ProblemList::show(const Subject& selected)
{
    const TownPtr& town = m_document.town();
    if (std::exchange(m_town, town) != town) {
        m_ignored.show({town->bake->ignored.size(), [bake = town->bake](std::size_t index) {
                            return ignoredRow(*bake, bake->ignored.at(index));
                        }});
    }
    m_problem.reset();
    m_fixes.clear();
    if (const auto* id = std::get_if<ProblemId>(&selected)) {
        m_problem = town->bake->problems.at(id->index());
    }
    // An orphan has buttons of its own.
    if (m_problem && !orphan()) {
        for (const Fix& offered : fixesFor(town->project, *town->bake, *m_problem)) {
            m_fixes.append(asText(offered.label));
        }
    }
    emit changed();
}

QString ProblemList::describe(const std::string& edit) const
{
    const Edits& edits = m_document.project().edits;
    const auto found = std::ranges::find(edits, edit, &Edit::id);
    return found == edits.end() ? QString() : asText(describeEdit(*found));
}

QString ProblemList::advice() const
{
    return m_problem ? capitalised(asText(m_problem->fix)) : QString();
}

void ProblemList::fix(const QString& label)
{
    if (!m_problem) {
        return;
    }
    // Worked out afresh, since the project may be ahead of the bake that offered it.
    m_document.apply(label, [&](Project& project, const Bake& bake) {
        for (Fix& offered : fixesFor(project, bake, *m_problem)) {
            if (asText(offered.label) == label) {
                project = std::move(offered.project);
                return;
            }
        }
    });
}

bool ProblemList::ignore(const QString& reason)
{
    return m_problem && m_document.apply(tr("Ignore %1").arg(asText(m_problem->code)), [&](Project& project,
                                                                                           const Bake& bake) {
        ignoreProblem(project, bake, *m_problem, reason.trimmed().toStdString());
    });
}

void ProblemList::deleteOrphan()
{
    if (orphan()) {
        m_document.apply(tr("Delete an orphaned edit"),
                         [this](Project& project, const Bake&) { removeEdit(project, m_problem->edit); });
    }
}

void ProblemList::restore(int row)
{
    if (row >= 0 && row < m_ignored.count()) {
        const Problem problem = m_town->bake->ignored.at(static_cast<std::size_t>(row));
        m_document.apply(tr("Stop ignoring %1").arg(asText(problem.code)),
                         [&problem](Project& project, const Bake&) { removeEdit(project, problem.edit); });
    }
}

bool ProblemList::reattach(const std::string& edit, Vec2 point)
{
    return m_document.apply(tr("Re-attach an edit"), [&](Project& project, const Bake& bake) {
        reattachEdit(project, bake, edit, point);
    });
}

} // namespace kerbside::editor
