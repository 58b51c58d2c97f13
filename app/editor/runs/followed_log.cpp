#include "app/editor/runs/followed_log.h"

namespace kerbside::editor {

FollowedLog::FollowedLog(std::string path, TownPtr town)
    : m_path(std::move(path)), m_town(std::move(town)), m_log(m_path, m_town->bake)
{
}

FollowedLog::News FollowedLog::catchUp(bool isQuiet, const Progress& progress)
{
    bool hasGrown = false;
    const GrowingLog::Listener listener{.start =
                                            [this](const LogFacts& facts, bool isNewRun) {
                                                m_recorder.emplace(m_town->bake, facts.names, facts.evidence);
                                                m_isNewRun = m_isNewRun || isNewRun;
                                            },
                                        .take =
                                            [&](std::span<const Sample> samples, const VehicleNames& names) {
                                                m_recorder.value().add(samples, names);
                                                hasGrown = true;
                                            }};
    m_log.catchUp(listener, progress);
    if (isQuiet) {
        m_log.flush(listener);
    }
    if (!hasGrown) {
        return {};
    }
    return {m_recorder.value().runSoFar(factsOf(m_log.facts(), m_path), m_town),
            std::exchange(m_isNewRun, false)};
}

} // namespace kerbside::editor
