#include "app/storage/run/checksums.h"
#include "app/storage/run/draft_file.h"
#include "app/storage/run/run_file.h"
#include "app/storage/run/town_blob.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/export/graph_json.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>

namespace kerbside {
namespace {

constexpr const char* schema = R"(
CREATE TABLE run (finished INTEGER NOT NULL, chunks INTEGER NOT NULL, graph_hash TEXT NOT NULL,
    gave_edges INTEGER NOT NULL, gave_headings INTEGER NOT NULL, gave_speeds INTEGER NOT NULL,
    gave_heights INTEGER NOT NULL, gave_states INTEGER NOT NULL, gave_offsets INTEGER NOT NULL,
    snapshot INTEGER NOT NULL, seed TEXT NOT NULL);
CREATE TABLE town (data BLOB NOT NULL);
CREATE TABLE settings (key TEXT NOT NULL, value TEXT NOT NULL);
CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE vehicles (id INTEGER PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL);
CREATE TABLE chunks (id INTEGER PRIMARY KEY, from_s REAL NOT NULL, to_s REAL NOT NULL,
    samples INTEGER NOT NULL, data BLOB NOT NULL);
CREATE TABLE rides (id INTEGER PRIMARY KEY, vehicle INTEGER, from_place INTEGER, to_place INTEGER,
    requested_s REAL NOT NULL, picked_up_s REAL, completed_s REAL, length_mm INTEGER NOT NULL,
    travel_ms INTEGER NOT NULL, quote INTEGER NOT NULL, charge INTEGER, cancelled INTEGER NOT NULL,
    from_name TEXT, to_name TEXT, cab_arrived_s REAL, gave_up INTEGER NOT NULL);
CREATE TABLE incidents (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, vehicle INTEGER, from_s REAL, to_s REAL,
    x REAL, y REAL, z REAL, believed_x REAL, believed_y REAL, believed_z REAL, edge INTEGER, size REAL,
    unit TEXT NOT NULL, message TEXT NOT NULL, cause TEXT NOT NULL, fix TEXT NOT NULL, others TEXT NOT NULL);
CREATE TABLE signals (id INTEGER PRIMARY KEY, at_s REAL NOT NULL, turn INTEGER NOT NULL, state TEXT NOT NULL);
CREATE TABLE checksums (name TEXT NOT NULL, value TEXT NOT NULL);
)";

/// The parts of a ride that change after its request.
auto progressOf(const Ride& ride)
{
    return std::tuple(ride.vehicle, ride.cabArrivedAt, ride.pickedUpAt, ride.completedAt, ride.charge,
                      ride.cancelled);
}

/// Always inside a transaction. Throws DatabaseError.
class RunWriter {
public:
    RunWriter(const QString& path, const Bake& bake, const RunFacts& facts, bool snapshot = false)
        : m_level(bake.level), m_draft(std::in_place, path), m_database(m_draft->path())
    {
        m_database->execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; BEGIN; {}",
                                        runApplicationId, runVersion, schema));
        const Evidence& gave = facts.evidence;
        m_database->prepare("INSERT INTO run VALUES (0, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
            .run(graphHash(*bake.graph), gave.edges, gave.headings, gave.speeds, gave.heights, gave.states,
                 gave.offsets, snapshot, facts.seed ? std::to_string(*facts.seed) : std::string());
        const std::string town = packTown(bake);
        m_database->prepare("INSERT INTO town VALUES (?)").run(Blob{town});
        Statement setting = m_database->prepare("INSERT INTO settings VALUES (?, ?)");
        for (const SettingSpec& spec : allSettings()) {
            setting.run(spec.key, spec.read(bake.settings));
        }
        for (const std::string& note : facts.notes) {
            m_database->prepare("INSERT INTO notes (text) VALUES (?)").run(note);
        }
        Statement vehicle = m_database->prepare("INSERT INTO vehicles VALUES (?, ?, ?)");
        for (const VehicleId id : facts.names.ids()) {
            vehicle.run(id, facts.names[id],
                        roleName(facts.roles.contains(id) ? facts.roles[id] : VehicleRole::Cab));
        }
        m_vehicles = facts.names.size();
        for (const char* table : {"settings", "notes", "vehicles"}) {
            m_checksums.noteTable(*m_database, table);
        }
    }

    void add(const Chunk& chunk)
    {
        m_database->prepare("INSERT INTO chunks VALUES (?, ?, ?, ?, ?)")
            .run(m_chunks, chunk.fromT, chunk.toT, chunk.samples, Blob{*chunk.bytes});
        m_checksums.noteRow(*m_database, "chunks", m_chunks++);
    }

    /// Makes everything so far part of the file at the path.
    void commit(const RunTables& tables, bool finished)
    {
        if (finished) {
            // Episodes have gone on since they were first written, and have been put in order.
            m_database->execute("DELETE FROM incidents");
            m_checksums.noteTable(*m_database, "incidents");
            m_incidents = 0;
        }
        writeRides(tables.rides);
        writeSignals(tables.signalChanges);
        for (; tables.names != nullptr && m_vehicles < tables.names->size(); ++m_vehicles) {
            m_database->prepare("INSERT INTO vehicles VALUES (?, ?, ?)")
                .run(m_vehicles, (*tables.names)[VehicleId(m_vehicles)], roleName(VehicleRole::Car));
            m_checksums.noteRow(*m_database, "vehicles", m_vehicles);
        }
        writeIncidents(tables.incidents);
        m_database->prepare("UPDATE run SET finished = ?, chunks = ?").run(finished, m_chunks);
        m_checksums.noteTable(*m_database, "run");
        m_checksums.write(*m_database);
        m_database->execute("COMMIT");
        if (m_draft) {
            publish();
        }
        if (!finished) {
            m_database->execute("BEGIN");
        }
    }

private:
    void publish()
    {
        // Closed first, since Windows cannot rename an open file.
        m_database.reset();
        m_draft->publish();
        m_database.emplace(m_draft->target());
        m_draft.reset();
        // The journal alone survives a killed program. Waiting for the disk at each chunk would slow a
        // simulation many times over, for the sake of a power cut.
        m_database->execute("PRAGMA synchronous = OFF");
    }

    void writeRides(const Table<RideId, Ride>& rides)
    {
        const auto nameOf = [this](PlaceId id) {
            return id ? std::optional(placeLabel(m_level->places[id])) : std::nullopt;
        };
        Statement row =
            m_database->prepare("REPLACE INTO rides VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        for (const RideId id : rides.ids()) {
            const Ride& ride = rides[id];
            if (!m_rides.contains(id)) {
                m_rides.add(ride);
            } else if (progressOf(std::exchange(m_rides[id], ride)) == progressOf(ride)) {
                continue;
            }
            row.run(id, ride.vehicle, ride.from, ride.to, ride.requestedAt, ride.pickedUpAt, ride.completedAt,
                    ride.travel.millimetres, ride.travel.milliseconds, ride.quote, ride.charge,
                    ride.cancelled, nameOf(ride.from), nameOf(ride.to), ride.cabArrivedAt, ride.gaveUp);
            m_checksums.noteRow(*m_database, "rides", id.index());
        }
    }

    void writeSignals(std::span<const SignalChange> changes)
    {
        Statement row = m_database->prepare("INSERT INTO signals VALUES (?, ?, ?, ?)");
        for (; m_signals < changes.size(); ++m_signals) {
            row.run(m_signals, changes[m_signals].t, changes[m_signals].turn,
                    lightName(changes[m_signals].light));
            m_checksums.noteRow(*m_database, "signals", m_signals);
        }
    }

    void writeIncidents(std::span<const Incident> incidents)
    {
        Statement row = m_database->prepare(
            "INSERT INTO incidents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        for (; m_incidents < incidents.size(); ++m_incidents) {
            const Incident& one = incidents[m_incidents];
            std::vector<std::string> others;
            others.reserve(one.others.size());
            for (const VehicleId other : one.others) {
                others.push_back(std::to_string(other.index()));
            }
            row.run(m_incidents, one.kind, one.vehicle, one.t, one.endT, one.pos.x, one.pos.y, one.pos.z,
                    one.believedPos.x, one.believedPos.y, one.believedPos.z, one.edge, one.size, one.unit,
                    one.message, one.cause, one.fix, joined(others, ","));
            m_checksums.noteRow(*m_database, "incidents", m_incidents);
        }
    }

    std::shared_ptr<const Level> m_level;
    std::optional<DraftFile> m_draft;
    std::optional<Database> m_database;
    ChecksumWriter m_checksums;
    /// What has been written.
    std::size_t m_chunks = 0;
    std::size_t m_incidents = 0;
    std::size_t m_signals = 0;
    std::size_t m_vehicles = 0;
    Table<RideId, Ride> m_rides;
};

void writing(const QString& path, const std::function<void()>& work)
{
    try {
        work();
    } catch (const DatabaseError& error) {
        throw InputError(path.toStdString(), "", std::string("cannot be written: ") + error.what());
    }
}

} // namespace

void saveRun(const QString& path, const Recording& recording, std::span<const Incident> incidents,
             const Progress& progress)
{
    writing(path, [&] {
        RunWriter writer(path, *recording.bake, recording.facts, recording.snapshot);
        double done = 0;
        for (const Chunk& chunk : recording.chunks) {
            progress.report("Saving", done++ / static_cast<double>(recording.chunks.size()));
            writer.add(chunk);
        }
        writer.commit({recording.facts.rides, incidents, recording.facts.signalChanges}, true);
    });
}

struct RunRecorder::Parts {
    QString path;
    std::optional<RunWriter> writer;
    ChunkPacker packer;
};

RunRecorder::RunRecorder(const QString& path, const Bake& bake, const RunFacts& facts)
    : m_parts(std::make_unique<Parts>())
{
    m_parts->path = path;
    writing(path, [&] { m_parts->writer.emplace(path, bake, facts); });
}

RunRecorder::~RunRecorder() = default;

void RunRecorder::add(std::span<const Sample> samples, const RunTables& tables)
{
    for (const Chunk& chunk : m_parts->packer.add(samples)) {
        writing(m_parts->path, [&] {
            m_parts->writer->add(chunk);
            m_parts->writer->commit(tables, false);
        });
    }
}

void RunRecorder::finish(const RunTables& tables)
{
    writing(m_parts->path, [&] {
        if (const std::optional<Chunk> rest = m_parts->packer.rest()) {
            m_parts->writer->add(*rest);
        }
        m_parts->writer->commit(tables, true);
    });
}

} // namespace kerbside
