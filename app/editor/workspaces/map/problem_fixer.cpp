#include "app/editor/workspaces/map/problem_fixer.h"

#include "app/editor/base/setting_names.h"
#include "app/editor/base/wording.h"
#include "app/editor/document/document.h"

#include <algorithm>

namespace kerbside::editor {

void ProblemFixer::show(const TownPtr& town, const std::vector<Subject>& selected)
{
    m_town = town;
    m_problems.clear();
    for (const Subject& subject : selected) {
        if (const auto* id = std::get_if<ProblemId>(&subject)) {
            m_problems.push_back(&town->bake->problems.at(id->index()));
        }
    }
    m_fixes = fixesFor(*town->bake, m_problems);
    emit changed();
}

QString ProblemFixer::describe(const std::string& edit) const
{
    const Edits& edits = m_document.project().edits;
    const auto found = std::ranges::find(edits, edit, &Edit::id);
    return found == edits.end() ? QString() : asText(describeEdit(*found));
}

std::string ProblemFixer::sharedAdvice() const
{
    const auto isLikeFirst = [this](const Problem* problem) {
        return problem->fix == m_problems.front()->fix;
    };
    return !m_problems.empty() && std::ranges::all_of(m_problems, isLikeFirst) ? m_problems.front()->fix : "";
}

QString ProblemFixer::advice() const
{
    return sentence(sharedAdvice());
}

QString ProblemFixer::setting() const
{
    const QString key = settingIn(asText(sharedAdvice()));
    return key.isEmpty() ? key : key.section('.', 0, 0) + " " + settingLabel(key).toLower();
}

QStringList ProblemFixer::fixes() const
{
    QStringList labels;
    for (const Fix& offered : m_fixes) {
        labels.append(asText(offered.label));
    }
    return labels;
}

void ProblemFixer::fix(const QString& label)
{
    const auto found = std::ranges::find(m_fixes, label.toStdString(), &Fix::label);
    if (found != m_fixes.end()) {
        m_document.apply(label, [&found](Project& project, const Bake& /*newest*/) { found->make(project); });
    }
}

bool ProblemFixer::ignore(const QString& reason)
{
    if (m_problems.empty()) {
        return false;
    }
    const QString what =
        count() == 1 ? asText(m_problems.front()->code) : tr("%1 problems").arg(countText(m_problems.size()));
    return m_document.apply(tr("Ignore %1").arg(what), [&](Project& project, const Bake& /*newest*/) {
        for (const Problem* problem : m_problems) {
            ignoreProblem(project, *m_town->bake, *problem, reason.trimmed().toStdString());
        }
    });
}

bool ProblemFixer::reattach(const std::string& edit, Vec2 point)
{
    return m_document.apply(tr("Re-attach an edit"), [&](Project& project, const Bake& bake) {
        reattachEdit(project, bake, edit, point);
    });
}

} // namespace kerbside::editor
