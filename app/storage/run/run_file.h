// The run file, `*.kerbrun`: an SQLite database that docs/reference/run-format.md describes. Everything here
// throws InputError, with the file and the cause.
#pragma once

#include "app/storage/run/recording.h"

#include <QString>

namespace kerbside {

/// SQLite's `user_version` and `application_id`. The latter reads "KERB".
constexpr int runVersion = 2;
constexpr int runApplicationId = 0x4b455242;

/// By its extension or, failing that, by how it starts.
bool isRunFile(const QString& path);

/// A recording that was cut short is read up to its last whole chunk, and its notes say so. A damaged chunk
/// is only noticed when its samples are asked for.
Recording readRun(const QString& path, const Progress& progress = {});

/// Replaces the file whole or not at all.
void saveRun(const QString& path, const Recording& recording, std::span<const Incident> incidents,
             const Progress& progress = {});

/// What a run has gathered so far besides its samples. Each list only grows.
struct RunTables {
    const Table<RideId, Ride>& rides;
    std::span<const Incident> incidents;
    std::span<const SignalChange> signalChanges;
    /// Every vehicle, for a run to which cars come as it goes. Those after the first few are all cars.
    const VehicleNames* names = nullptr;
};

/// Records a run as it happens. Whatever was at the path stays there until the first chunk is written, and
/// from then on the file can be opened at any moment.
class RunRecorder {
public:
    /// `facts` names the vehicles at the start. Its rides and signals are not used.
    RunRecorder(const QString& path, const Bake& bake, const RunFacts& facts);
    ~RunRecorder();

    /// In time order.
    void add(std::span<const Sample> samples, const RunTables& tables);
    void finish(const RunTables& tables);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace kerbside
