#include "importers/logs/log_rows.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/vocabulary.h"
#include "importers/common/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace kerbside::logs {
namespace {

constexpr std::size_t mostVehicles = 200'000;
/// Milliseconds since 1970 fit, and every number that is smaller fits a float.
constexpr double largestNumber = 1e13;
constexpr double notGiven = std::numeric_limits<double>::quiet_NaN();

/// As C, Unreal and Godot print them: "nan", "-nan(ind)", "inf", "1.#QNAN".
bool saysNotFinite(std::string_view cell)
{
    const std::string word = bareKey(cell);
    return isOneOf(word, {"nan", "nanind", "inf", "infinity"}) || cell.find(".#") != std::string_view::npos;
}

std::optional<double> parseWithCommas(std::string_view cell, bool groupsThousands)
{
    constexpr std::size_t group = 4;
    std::string plain(cell);
    const std::size_t lastComma = plain.rfind(',');
    const bool isGrouped =
        lastComma != std::string::npos && std::min(plain.find('.'), plain.size()) == lastComma + group;
    if (isGrouped && (groupsThousands || plain.find('.') != std::string::npos)) {
        std::erase(plain, ',');
    }
    std::ranges::replace(plain, ',', '.');
    return parseNumber(plain);
}

std::optional<RideState> stateCalled(std::string_view cell)
{
    constexpr std::array<std::string_view, 5> words{"idle", "topickup", "waiting", "riding", "arrived"};
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto state = static_cast<RideState>(i);
        if (cell == rideStateName(state) || (cell.size() == 1 && cell[0] == static_cast<char>('0' + i))) {
            return state;
        }
    }
    // Unreal prints "ERideState::ToPickup".
    const auto* const found = std::ranges::find(words, bareKey(cell.substr(cell.rfind(':') + 1)));
    return found == words.end() ? std::nullopt : std::optional(static_cast<RideState>(found - words.begin()));
}

double speedScale(LogSpeedUnit unit, double unitM)
{
    const std::array<double, 4> scales{1, unitM, fromKph(1), fromMph(1)};
    return scales.at(static_cast<std::size_t>(unit));
}

} // namespace

LogSpace logSpaceOf(const Bake& bake)
{
    const LogSettings& settings = bake.settings.log;
    LogSpace space{.frame = bake.level->frame,
                   .degrees = settings.frame == ImportFrame::Degrees,
                   .compass = settings.yawUnit == LogYawUnit::Compass};
    if (settings.frame >= ImportFrame::Metres) {
        space.frame =
            static_cast<Frame>(static_cast<int>(settings.frame) - static_cast<int>(ImportFrame::Metres));
    }
    space.unitM = settings.unitM > 0 ? settings.unitM : metresPerUnit(space.frame);
    return space;
}

LogRows::LogRows(const Bake& bake, std::string file) : m_bake(bake), m_file(std::move(file))
{
    m_contents.space = logSpaceOf(bake);
}

void LogRows::refuse(const LogRow& row, Field field, std::string_view cause)
{
    if (!m_refusal) {
        const std::string_view cell = row.cells[field];
        m_refusal = fmt::format("{} is {}", excerpt(row.columns[field]->heading),
                                cell.empty() ? "empty" : fmt::format("{}, which {}", excerpt(cell), cause));
    }
}

std::optional<double> LogRows::number(const LogRow& row, Field field, double usualScale)
{
    const std::string_view cell = row.cells[field];
    if (cell.empty()) {
        return std::nullopt;
    }
    std::optional<double> value = parseNumber(cell);
    if (!value) {
        value = parseWithCommas(cell, row.groupsThousands);
    }
    if (value ? std::abs(*value) > largestNumber : saysNotFinite(cell)) {
        m_isFinite = false;
        return 0;
    }
    if (!value) {
        refuse(row, field, "is not a number");
        return 0;
    }
    const double scale = row.columns[field]->scale;
    return *value * (scale > 0 ? scale : usualScale);
}

/// From "(1, 2, 3)", "X=1 Y=2 Z=3" and the like, in metres on the log's own axes.
std::optional<Vec3> LogRows::coordinates(const LogRow& row)
{
    std::string text(row.cells[Field::Position]);
    std::ranges::replace_if(
        text, [](char byte) { return std::string_view("()[]{},;").find(byte) < 8; }, ' ');
    std::vector<double> values;
    LogRow part = row;
    for (const std::string_view word : splitList(text, ' ')) {
        part.cells[Field::Position] = word.substr(word.find('=') + 1);
        values.push_back(
            number(part, Field::Position, m_contents.space.degrees ? 1 : m_contents.space.unitM).value_or(0));
    }
    if (values.size() != 3) {
        refuse(row, Field::Position, "is not three numbers");
        return std::nullopt;
    }
    return Vec3{values[0], values[1], values[2]};
}

Vec3 LogRows::position(const LogRow& row)
{
    LogSpace& space = m_contents.space;
    const bool named =
        row.columns[Field::Longitude] && row.columns[Field::Latitude] && !row.columns[Field::X];
    space.degrees = space.degrees || named;
    const bool yIsUp = !space.degrees && (space.frame == Frame::Godot || space.frame == Frame::Unity);
    const double unitM = space.degrees ? 1 : space.unitM;
    const auto axis = [&](Field field, bool isHeight) {
        const std::optional<double> value = number(row, field, unitM);
        if (!value && !isHeight && row.columns[field]) {
            refuse(row, field, {});
        } else if (!value && !isHeight && !m_refusal) {
            m_refusal = fmt::format("a position in the {} frame needs x and {}", frameName(space.frame),
                                    yIsUp ? "z" : "y");
        }
        return value.value_or(isHeight ? notGiven : 0);
    };
    const Vec3 own = row.columns[Field::Position] && !row.columns[Field::X] && !named
                         ? coordinates(row).value_or(Vec3{})
                         : Vec3{axis(named ? Field::Longitude : Field::X, false),
                                axis(named ? Field::Latitude : Field::Y, yIsUp), axis(Field::Z, !yIsUp)};
    if (!space.degrees) {
        return toInternal(space.frame, own * (1 / metresPerUnit(space.frame)));
    }
    if (!m_bake.level->origin) {
        throw InputError(m_file, "", "the log is in longitude and latitude, but the level is not a map");
    }
    if (m_refusal || !m_isFinite) {
        return {};
    }
    if (!m_projection) {
        m_projection.emplace(*m_bake.level->origin);
    }
    if (std::abs(own.x) > 180 || std::abs(own.y) > 90) {
        m_refusal = "the position is not a longitude and latitude; see log.frame";
        return {};
    }
    return atHeight(m_projection->toLocal(own.xy(), m_file), own.z);
}

void LogRows::readMotion(const LogRow& row, Entry& entry)
{
    const LogSettings& settings = m_bake.settings.log;
    const LogSpace& space = m_contents.space;
    if (const auto yaw =
            number(row, Field::Yaw, settings.yawUnit == LogYawUnit::Radians ? toDegrees(1) : 1)) {
        const double heading =
            space.compass ? wrapAngle(fromDegrees(90 - *yaw)) : headingFromYaw(space.frame, *yaw);
        entry.heading = static_cast<float>(heading);
        if (space.aheadM != 0) {
            entry.pos = entry.pos - atHeight(direction(heading) * space.aheadM, 0);
        }
    }
    if (const auto speedMps = number(row, Field::Speed, speedScale(settings.speedUnit, space.unitM))) {
        entry.speedMps = static_cast<float>(*speedMps);
    }
    const double offsetM = number(row, Field::Offset).value_or(0);
    if (std::abs(offsetM) > limits::widthM) {
        refuse(row, Field::Offset, "is wider than any road; an offset is in metres");
    }
    entry.offsetM = static_cast<float>(offsetM);
}

void LogRows::readRide(const LogRow& row, Entry& entry, std::uint64_t line)
{
    // A game that has no edge for a vehicle writes -1.
    if (const std::string_view cell = row.cells[Field::Edge]; !cell.empty()) {
        const std::optional<double> index = parseNumber(cell);
        if (!index || *index != std::floor(*index)) {
            m_namedEdges.add(line);
        } else if (*index >= 0) {
            entry.edge = EdgeId(static_cast<std::size_t>(std::min(*index, 2e9)));
        }
    }
    if (const std::string_view cell = row.cells[Field::State]; !cell.empty()) {
        entry.state = stateCalled(cell);
        if (!entry.state) {
            m_unknownStates.add(line);
        }
    }
    for (const auto& [field, money] :
         {std::pair(Field::Quote, &entry.quote), {Field::Charge, &entry.charge}}) {
        const std::optional<double> amount = number(row, field);
        if (amount && (*amount != std::floor(*amount) || std::abs(*amount) > 2e9)) {
            refuse(row, field, "is not a whole number of minor units, such as pence");
        } else if (amount) {
            *money = static_cast<std::int32_t>(*amount);
        }
    }
}

VehicleId LogRows::vehicleCalled(std::string_view name)
{
    if (const auto known = m_vehicles.find(name); known != m_vehicles.end()) {
        return known->second;
    }
    if (m_vehicles.size() == mostVehicles) {
        throw InputError(
            m_file, "", fmt::format("it names over the limit of {} vehicles; see log.columns", mostVehicles));
    }
    return m_vehicles.emplace(name, m_contents.names.add(std::string(name))).first->second;
}

void LogRows::keep(Entry entry, const LogRow& row)
{
    constexpr double restartS = 1;
    if (std::exchange(m_mayRestart, false) && m_contents.entries.size() > 0 && entry.t < m_lastT - restartS) {
        ++m_restarts;
        m_contents.entries = EntryStore();
        m_contents.names = {};
        m_contents.given = {};
        m_vehicles.clear();
    }
    m_lastT = entry.t;
    entry.vehicle = vehicleCalled(row.cells[Field::Vehicle]);
    ByField<std::uint64_t>& given = m_contents.given;
    given[Field::Z] += std::isnan(entry.pos.z) ? 0 : 1;
    given[Field::Yaw] += std::isnan(entry.heading) ? 0 : 1;
    given[Field::Speed] += std::isnan(entry.speedMps) ? 0 : 1;
    given[Field::Edge] += entry.edge ? 1 : 0;
    given[Field::State] += entry.state ? 1 : 0;
    given[Field::Offset] += row.cells[Field::Offset].empty() ? 0 : 1;
    m_contents.entries.add(entry);
}

std::optional<std::string> LogRows::add(const LogRow& row, std::uint64_t line)
{
    if (!row.isSample()) {
        return "the row has no time, or no position";
    }
    if (!row.columns[Field::Vehicle]) {
        return "no column names the vehicle; say which does with log.columns, such as Car=vehicle";
    }
    m_refusal.reset();
    m_isFinite = true;
    for (const Field field : {Field::Time, Field::Vehicle}) {
        if (row.cells[field].empty()) {
            refuse(row, field, {});
        }
    }
    const double timeScale = m_bake.settings.log.timeUnit == LogTimeUnit::Milliseconds ? 0.001 : 1;
    Entry entry{.t = number(row, Field::Time, timeScale).value_or(0), .pos = position(row)};
    readMotion(row, entry);
    readRide(row, entry, line);
    if (m_refusal) {
        return m_refusal;
    }
    if (m_isFinite &&
        limits::withinReach(atHeight(entry.pos.xy(), std::isnan(entry.pos.z) ? 0 : entry.pos.z))) {
        keep(entry, row);
    } else {
        m_notFinite.add(line);
    }
    return std::nullopt;
}

LogContents LogRows::finish()
{
    if (m_contents.entries.size() == 0) {
        throw InputError(m_file, m_notFinite.count > 0 ? fmt::format("line {}", m_notFinite.firstLine) : "",
                         m_notFinite.count > 0 ? limits::beyondReach() + ". Check the log's frame and units"
                                               : "the log has no samples");
    }
    const auto note = [this](const LeftOut& rows, std::string_view what) {
        if (rows.count > 0) {
            m_contents.notes.push_back(
                fmt::format("{}: {}, from line {}.", what, counted(rows.count, "row"), rows.firstLine));
        }
    };
    note(m_notFinite, "Left out for a number that is not finite, or is far too large");
    note(m_unknownStates, "The state is not idle, to-pickup, waiting, riding or arrived, and is ignored");
    note(m_namedEdges, "The edge is not an index into the exported graph, and is ignored");
    if (m_restarts > 0) {
        m_contents.notes.push_back(fmt::format(
            "The game was started {} times in this log. Only the last run is read.", m_restarts + 1));
    }
    m_contents.entries.close();
    return std::move(m_contents);
}

} // namespace kerbside::logs
