#include "app/storage/run/bytes.h"
#include "app/storage/run/checksums.h"
#include "app/storage/run/run_file.h"
#include "app/storage/run/town_blob.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/project/setting_list.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <fmt/core.h>

namespace kerbside {
namespace {

/// SQLite's header, which holds the application's id at byte 68.
bool startsAsRun(const QByteArray& start)
{
    constexpr int idAt = 68;
    return start.size() >= idAt + 4 && start.startsWith("SQLite format 3") &&
           qFromBigEndian<qint32>(start.constData() + idAt) == runApplicationId;
}

void requireRunFile(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        const std::string cause =
            file.exists() ? "it is not a plain file that may be read" : "there is no such file";
        throw InputError(path.toStdString(), "", "cannot be read: " + cause);
    }
    if (!startsAsRun(file.read(100))) {
        throw InputError(path.toStdString(), "",
                         file.size() == 0 ? "the file is empty" : "it is not a Kerbside run file");
    }
}

/// Throws unless a row's id, or one that it refers to, is in order.
void require(bool holds, const std::string& table, std::size_t row)
{
    if (!holds) {
        throw Damaged(fmt::format("row {} of its {} is missing or wrong", row, table));
    }
}

template <class IdType, class T>
bool noneOrIn(IdType id, const Table<IdType, T>& table)
{
    return !id || table.contains(id);
}

VehicleRole roleNamed(const std::string& name)
{
    for (const VehicleRole role : {VehicleRole::Bus, VehicleRole::Patrol, VehicleRole::Car}) {
        if (name == roleName(role)) {
            return role;
        }
    }
    return VehicleRole::Cab;
}

/// A setting that this release lacks, or whose range it has narrowed, is left at its default.
Settings readSettings(Database& database, std::vector<std::string>& notes)
{
    Settings settings = defaultSettings();
    for (Statement row = database.prepare("SELECT key, value FROM settings"); row.next();) {
        const SettingSpec* spec = settingWithKey(row.bytes(0));
        const std::string value = row.bytes(1);
        if (spec == nullptr || (spec->read(settings) != value && !spec->write(settings, value))) {
            notes.push_back(fmt::format("The run's setting {}={} is not one that this Kerbside can use.",
                                        row.bytes(0), value));
        }
    }
    return settings;
}

void readChunks(Database& database, Recording& recording, std::size_t count, const Progress& progress)
{
    std::vector<Chunk>& chunks = recording.chunks;
    for (Statement row = database.prepare("SELECT id, from_s, to_s, samples, data FROM chunks ORDER BY id");
         row.next();) {
        const Chunk chunk{row.number(1), row.number(2), static_cast<std::size_t>(row.integer(3)),
                          std::make_shared<const std::string>(row.bytes(4))};
        require(std::cmp_equal(row.integer(0), chunks.size()) && chunks.size() < count &&
                    std::isfinite(chunk.toT - chunk.fromT) && chunk.fromT <= chunk.toT &&
                    (chunks.empty() || chunks.back().toT <= chunk.fromT),
                "chunks", chunks.size());
        progress.report("Reading", static_cast<double>(chunks.size()) / static_cast<double>(count));
        chunks.push_back(chunk);
    }
    require(chunks.size() == count, "chunks", chunks.size());
}

void readRides(Database& database, Recording& recording)
{
    const bool hasWaits = database.hasColumn("rides", "gave_up");
    Statement row = database.prepare(fmt::format(
        "SELECT vehicle, from_place, to_place, requested_s, picked_up_s, completed_s, length_mm, travel_ms, "
        "quote, charge, cancelled, {} FROM rides ORDER BY id",
        hasWaits ? "cab_arrived_s, gave_up" : "NULL, 0"));
    const auto moment = [&row](int column) {
        return row.isNull(column) ? std::nullopt : std::optional(row.number(column));
    };
    const Table<PlaceId, Place>& places = recording.bake->level->places;
    while (row.next()) {
        Ride ride;
        ride.vehicle = row.id<VehicleId>(0);
        ride.from = row.id<PlaceId>(1);
        ride.to = row.id<PlaceId>(2);
        ride.requestedAt = row.number(3);
        ride.pickedUpAt = moment(4);
        ride.completedAt = moment(5);
        ride.travel = {.milliseconds = row.integer(7), .millimetres = row.integer(6)};
        ride.quote = row.integer(8);
        ride.charge = row.isNull(9) ? std::nullopt : std::optional(row.integer(9));
        ride.cancelled = row.integer(10) != 0;
        ride.cabArrivedAt = moment(11);
        ride.gaveUp = row.integer(12) != 0;
        require(noneOrIn(ride.vehicle, recording.facts.names) && noneOrIn(ride.from, places) &&
                    noneOrIn(ride.to, places),
                "rides", recording.facts.rides.size());
        recording.facts.rides.add(ride);
    }
}

void readSignals(Database& database, Recording& recording)
{
    std::vector<SignalChange>& changes = recording.facts.signalChanges;
    for (Statement row = database.prepare("SELECT at_s, turn, state FROM signals ORDER BY id"); row.next();) {
        const auto* const light = std::ranges::find(lightNames, row.bytes(2));
        const SignalChange change{row.number(0), row.id<TurnId>(1),
                                  static_cast<Light>(light - lightNames.begin())};
        require(light != lightNames.end() && recording.bake->graph->turns.contains(change.turn) &&
                    (changes.empty() || changes.back().t <= change.t),
                "signals", changes.size());
        changes.push_back(change);
    }
}

void readIncidents(Database& database, Recording& recording)
{
    Statement row = database.prepare(
        "SELECT kind, vehicle, from_s, to_s, x, y, z, believed_x, believed_y, believed_z, edge, size, unit, "
        "message, cause, fix, others FROM incidents ORDER BY from_s, id");
    while (row.next()) {
        Incident incident{.kind = row.bytes(0),
                          .vehicle = row.id<VehicleId>(1),
                          .t = row.number(2),
                          .endT = row.number(3),
                          .pos = {row.number(4), row.number(5), row.number(6)},
                          .believedPos = {row.number(7), row.number(8), row.number(9)},
                          .edge = row.id<EdgeId>(10),
                          .size = row.number(11),
                          .unit = row.bytes(12),
                          .message = row.bytes(13),
                          .cause = row.bytes(14),
                          .fix = row.bytes(15),
                          .worstT = row.number(2)};
        bool known = noneOrIn(incident.vehicle, recording.facts.names) &&
                     noneOrIn(incident.edge, recording.bake->graph->edges);
        for (const QString& other : QString::fromStdString(row.bytes(16)).split(',', Qt::SkipEmptyParts)) {
            incident.others.emplace_back(other.toUInt());
            known = known && recording.facts.names.contains(incident.others.back());
        }
        require(known, "incidents", recording.incidents.size());
        recording.incidents.push_back(std::move(incident));
    }
}

/// Those of version 1, which every later version has too.
Recording readTables(Database& database, const QString& path, const Progress& progress)
{
    Recording recording;
    RunFacts& facts = recording.facts;
    facts.title = QFileInfo(path).fileName().toStdString();
    Statement run = database.prepare("SELECT finished, chunks, gave_edges, gave_headings, gave_speeds, "
                                     "gave_heights, gave_states, gave_offsets FROM run");
    require(run.next(), "run table", 0);
    const auto flag = [&run](int column) { return run.integer(column) != 0; };
    facts.evidence = {.edges = flag(2),
                      .headings = flag(3),
                      .speeds = flag(4),
                      .heights = flag(5),
                      .states = flag(6),
                      .offsets = flag(7)};
    if (database.hasColumn("run", "seed")) {
        bool isNumber = false;
        const std::uint64_t seed =
            QString::fromStdString(database.value("SELECT seed FROM run")).toULongLong(&isNumber);
        facts.seed = isNumber ? std::optional(seed) : std::nullopt;
    }
    for (Statement row = database.prepare("SELECT text FROM notes ORDER BY id"); row.next();) {
        facts.notes.push_back(row.bytes(0));
    }
    for (Statement row = database.prepare("SELECT id, name, role FROM vehicles ORDER BY id"); row.next();) {
        require(std::cmp_equal(row.integer(0), facts.names.size()), "vehicles", facts.names.size());
        facts.names.add(row.bytes(1));
        facts.roles.add(roleNamed(row.bytes(2)));
    }
    const Settings settings = readSettings(database, facts.notes);
    try {
        recording.bake = unpackTown(database.value("SELECT data FROM town"), settings, facts.title);
    } catch (const Damaged& damage) {
        throw Damaged(std::string("its town cannot be read: ") + damage.what());
    }
    readChunks(database, recording, static_cast<std::size_t>(run.integer(1)), progress);
    readRides(database, recording);
    readIncidents(database, recording);
    if (!flag(0)) {
        facts.notes.push_back(fmt::format("The recording was not finished. It is whole up to {}.",
                                          clockFace(recording.span().toT, 1)));
    }
    return recording;
}

} // namespace

bool isRunFile(const QString& path)
{
    QFile file(path);
    return path.endsWith(".kerbrun", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && startsAsRun(file.read(100)));
}

Recording readRun(const QString& path, const Progress& progress)
{
    requireRunFile(path);
    const auto damaged = [&path](const std::exception& cause) {
        return InputError(path.toStdString(), "", std::string("the run file is damaged: ") + cause.what());
    };
    try {
        Database database(path);
        // A recording holds its lock for only a moment, so a longer one is somebody else's.
        database.execute("PRAGMA busy_timeout = 3000");
        // One transaction, so that a recording still under way is seen as it was at one moment.
        database.execute("PRAGMA query_only = ON; PRAGMA trusted_schema = OFF; BEGIN");
        const int version = std::stoi(database.value("PRAGMA user_version"));
        if (version > runVersion) {
            throw InputError(
                path.toStdString(), "",
                fmt::format("it is a run file of version {}, from a newer Kerbside; this one reads "
                            "up to version {}",
                            version, runVersion));
        }
        if (version < 1 || database.value("PRAGMA quick_check(1)") != "ok") {
            throw Damaged("it fails SQLite's own check");
        }
        Recording recording = readTables(database, path, progress);
        if (database.hasTable("signals")) {
            readSignals(database, recording);
        }
        // Damage to the version number must not turn the check off.
        if (version > 1 || database.hasTable("checksums")) {
            verifyChecksums(database);
            recording.snapshot = database.value("SELECT snapshot FROM run") == "1";
        }
        return recording;
    } catch (const DatabaseError& error) {
        if (!error.isDamage()) {
            throw InputError(path.toStdString(), "", std::string("cannot be read: ") + error.what());
        }
        throw damaged(error);
    } catch (const Damaged& damage) {
        throw damaged(damage);
    }
}

} // namespace kerbside
