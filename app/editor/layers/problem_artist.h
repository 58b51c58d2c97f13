// Marks each problem that has a place.
#pragma once

#include "app/editor/canvas/artist.h"

namespace kerbside::editor {

/// The zoom from which a problem is marked, or none for one that the map shows in another way or not at all.
std::optional<double> markedFromPxPerM(const Bake& bake, const Problem& problem);

class ProblemArtist : public Artist {
public:
    explicit ProblemArtist(TownPtr town) : m_town(std::move(town)) {}
    static const void* stageOf(const Bake& bake) { return &bake; }

    std::vector<Box> features() const override;
    void draw(std::size_t feature, Detail detail, Sheets& sheets) const override;

private:
    TownPtr m_town;
};

} // namespace kerbside::editor
