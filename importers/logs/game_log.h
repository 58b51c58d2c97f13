// Reads a log of a game's fleet, or of SUMO's, as samples on a baked town.
#pragma once

#include "core/bake.h"
#include "core/base/input_error.h"
#include "core/learning/similarity.h"
#include "core/review/evidence.h"
#include "core/runtime/base/run.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace kerbside {

/// A change of origin, rotation and scale that puts a log on the roads.
struct LogAlignment {
    /// A sentence or two, which is among the log's notes as well.
    std::string words;
    /// Otherwise it is only on offer, since `log.align` is off.
    bool isApplied = false;
    Similarity change;
    /// The share of the driving that is then within a metre of a lane, and the median distance.
    double share = 0;
    double medianM = 0;
};

/// A log that is refused as it lies, but that `log.align=auto` would put on the roads.
class MisalignedLog : public InputError {
public:
    using InputError::InputError;
};

struct LogFacts {
    /// "table", "JSON Lines", "engine log" or "SUMO FCD".
    std::string format;
    /// In order of first appearance.
    Table<VehicleId, std::string> names;
    /// To be passed to the Review.
    Evidence evidence;
    std::uint64_t samples = 0;
    /// By the log's own clock, which need not start at zero.
    double firstT = 0;
    double lastT = 0;
    /// As far as states and payments show them. A ride counts as requested when its cab sets off for it.
    /// `from` and `to` are the nearest stops, and are absent where there is none.
    Table<RideId, Ride> rides;
    std::size_t ridesCompleted = 0;
    /// A sentence for each thing that was assumed or skipped.
    std::vector<std::string> notes;
    std::optional<LogAlignment> alignment;
};

/// By the start of the file alone, to tell a log from a level. False for a file that cannot be read.
bool looksLikeLog(const std::string& path, const LogSettings& settings);

/// Holds a bounded number of rows in memory, and the rest in a temporary file.
class GameLog {
public:
    /// Reads the whole file, by the bake's `log.*` settings. `path` is UTF-8. Throws InputError for a log
    /// that cannot be read or lies nowhere near the level, and Cancelled when `progress` asks.
    GameLog(const std::string& path, std::shared_ptr<const Bake> bake, const Progress& progress = {});
    /// The same for a file's content. Messages call it `name`.
    static GameLog fromText(std::string text, const std::string& name, std::shared_ptr<const Bake> bake);
    GameLog(GameLog&&) noexcept;
    GameLog& operator=(GameLog&&) noexcept;
    ~GameLog();

    const LogFacts& facts() const;

    /// Hands over every sample, in time order and in chunks. Each has an edge, a heading, a speed and a
    /// height, worked out from its track where the log has none. May be called again.
    void play(const std::function<void(std::span<const Sample>)>& take, const Progress& progress = {}) const;

private:
    struct Contents;
    explicit GameLog(std::unique_ptr<Contents> contents);

    std::unique_ptr<Contents> m_contents;
};

} // namespace kerbside
