#include "app/editor/layers/problem_artist.h"

#include "app/editor/drawing/symbols.h"

namespace kerbside::editor {

std::optional<double> markedFromPxPerM(const Bake& bake, const Problem& problem)
{
    // An unserved door has a cross, and a marker would hide any other.
    if (!problem.pos || problem.place) {
        return std::nullopt;
    }
    // Hundreds of markers would hide a whole town, so there they arrive with zoom, the gravest first.
    constexpr std::size_t fewProblems = 40;
    constexpr std::array<double, 3> crowdedFromPxPerM{0.3, 0.9, 2.5};
    if (bake.problems.size() <= fewProblems && problem.severity != Severity::Note) {
        return 0;
    }
    return crowdedFromPxPerM.at(static_cast<std::size_t>(problem.severity));
}

std::vector<Box> ProblemArtist::features() const
{
    std::vector<Box> boxes;
    for (const Problem& problem : m_town->bake->problems) {
        boxes.push_back(markedFromPxPerM(*m_town->bake, problem) ? Box::around(problem.pos->xy(), 0) : Box());
    }
    return boxes;
}

void ProblemArtist::draw(std::size_t feature, Detail /*detail*/, Sheets& sheets) const
{
    const Problem& problem = m_town->bake->problems[feature];
    drawProblem(sheets[-static_cast<int>(problem.severity)], problem.pos->xy(), problem.severity,
                *markedFromPxPerM(*m_town->bake, problem));
}

} // namespace kerbside::editor
