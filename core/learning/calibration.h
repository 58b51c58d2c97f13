// Finds the settings of the game's driver that best explain a game's log.
#pragma once

#include "core/bake.h"
#include "core/review/review.h"
#include "core/run/play_run.h"

namespace kerbside {

/// What a log says of one `driver` setting.
struct DriverFinding {
    enum class Verdict {
        /// A number was fitted, or a fault shows.
        Found,
        /// A wide range of numbers fits.
        Rough,
        /// The log had chances to show the fault, and does not.
        NotSeen,
        CannotTell,
    };

    std::string key;
    /// "Turn rate".
    std::string name;
    Verdict verdict = Verdict::CannotTell;
    /// As the setting takes it. Empty where the log cannot tell.
    std::string value;
    /// What the verdict rests on, or why there is none.
    std::string reason;
};

/// A number with its unit, "Faulty", "Not seen" or "Cannot tell".
std::string verdictInWords(const DriverFinding& finding);

struct Calibration {
    /// The turn rate, the acceleration and the accept radius.
    std::vector<DriverFinding> numbers;
    /// One for each of the seven fixes.
    std::vector<DriverFinding> faults;
    /// What no log can tell, and how well the driver fits this one.
    std::vector<std::string> notes;

    /// Those that make the game's driver drive as the log does. What the log cannot tell is left out.
    SettingValues settings() const;
};

Calibration calibrate(const std::shared_ptr<const Bake>& bake, const VehicleNames& names, Evidence evidence,
                      const PlayRun& play, const Progress& progress = {});

} // namespace kerbside
