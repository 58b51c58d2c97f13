// Turns a log's rows, whatever their format, into entries in the internal frame.
#pragma once

#include "core/bake.h"
#include "core/project/vehicle_types.h"
#include "importers/common/projection.h"
#include "importers/logs/entry_store.h"
#include "importers/logs/log_clock.h"
#include "importers/logs/log_columns.h"
#include "importers/logs/log_numbers.h"

#include <map>

namespace kerbside::logs {

/// How a log's numbers are to be read.
struct LogSpace {
    Frame frame = Frame::Metres;
    /// The length of the log's unit.
    double unitM = 1;
    /// x and y are longitude and latitude.
    bool degrees = false;
    bool compass = false;
    /// How far ahead of the vehicle's centre the log's position lies.
    double aheadM = 0;
};

LogSpace logSpaceOf(const Bake& bake);

/// The rows that were left out for one reason.
struct LeftOut {
    std::uint64_t count = 0;
    std::uint64_t firstLine = 0;

    void add(std::uint64_t line) { firstLine = count++ == 0 ? line : firstLine; }
};

/// All that was read from a log.
struct LogContents {
    std::string format;
    LogSpace space;
    /// Those that have been read since they were last taken, and how many there are with the earlier ones.
    EntryStore entries;
    std::uint64_t rows = 0;
    /// How often the game was started again. The rest is of its last run.
    std::size_t restarts = 0;
    Table<VehicleId, std::string> names;
    /// How many entries have each field. That for Z counts heights, whichever axis they are on.
    ByField<std::uint64_t> given;
    std::string graphHash;
    std::vector<std::string> notes;
};

class LogRows {
public:
    LogRows(const Bake& bake, std::string file);

    /// Gives the reason where the row cannot be read. Throws InputError where no row could be.
    std::optional<std::string> add(const LogRow& row, std::uint64_t line);
    /// The game was played again if the next row's clock goes back: against any row's with `forAnyVehicle`,
    /// or else against its own vehicle's, since the tables of several vehicles may be joined into one file.
    void mayRestart(bool forAnyVehicle)
    {
        m_restartSign = forAnyVehicle ? Restart::AnyVehicle : Restart::OwnVehicle;
    }
    /// The log is still being written, so a vehicle's clock going back always means a new run.
    void follow() { m_follows = true; }
    bool follows() const { return m_follows; }

    /// The rows are SUMO's, which gives the front bumper and a compass bearing.
    void takeSumoRows() { m_isSumo = true; }
    /// Starts from what a trial reading of the log's first rows showed of its decimal marks.
    void learnMarksFrom(const LogRows& trial);

    LogContents& contents() { return m_contents; }
    /// Takes the entries and the notes so far. Throws InputError where there has been no row.
    LogContents take();

private:
    enum class Restart { No, OwnVehicle, AnyVehicle };

    std::optional<double> number(const LogRow& row, Field field, double usualScale = 1);
    double time(const LogRow& row);
    void chooseSumoSpace(const LogRow& row, std::uint64_t line);
    void addNotes();
    std::optional<Vec3> coordinates(const LogRow& row);
    Vec3 position(const LogRow& row);
    void readMotion(const LogRow& row, Entry& entry);
    void readRide(const LogRow& row, Entry& entry, std::uint64_t line);
    void refuse(const LogRow& row, Field field, std::string_view cause);
    VehicleId vehicleCalled(std::string_view name);
    void keep(Entry entry, const LogRow& row);

    const Bake& m_bake;
    VehicleTypes m_types = vehicleTypes(m_bake.settings);
    std::string m_file;
    LogContents m_contents;
    LogNumbers m_numbers;
    std::uint64_t m_contradictionLine = 0;
    LogClock m_clock;
    bool m_isSumo = false;
    std::optional<Projection> m_projection;
    std::map<std::string, VehicleId, std::less<>> m_vehicles;
    /// What is wrong with the present row.
    std::optional<std::string> m_refusal;
    bool m_isFinite = true;
    LeftOut m_notFinite;
    LeftOut m_unknownStates;
    LeftOut m_namedEdges;
    Restart m_restartSign = Restart::No;
    bool m_follows = false;
    double m_lastT = 0;
    Table<VehicleId, double> m_lastTs;
};

} // namespace kerbside::logs
