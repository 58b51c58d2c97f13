#include "importers/table/table.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/account.h"
#include "importers/common/bracketed.h"
#include "importers/common/doors.h"
#include "importers/common/limits.h"
#include "importers/common/projection.h"
#include "importers/common/scene.h"
#include "importers/common/words.h"
#include "importers/table/cells.h"
#include "importers/table/road_rows.h"
#include "importers/table/unread.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace kerbside::table {
namespace {

bool has(const Sheet& sheet, Role role)
{
    return std::ranges::count(sheet.columns, role, &Column::role) > 0;
}

bool hasPositions(const Sheet& sheet)
{
    return has(sheet, Role::Position) || has(sheet, Role::Points) ||
           (has(sheet, Role::X) && has(sheet, Role::Y)) ||
           (has(sheet, Role::Longitude) && has(sheet, Role::Latitude));
}

class TableReader {
public:
    TableReader(const Sheet& sheet, const Context& context)
        : m_sheet(sheet), m_cells(sheet, context.progress), m_context(context),
          m_space(frameFor(sheet, context), context.settings.unitM)
    {
        m_level.source = sheet.file;
        m_level.frame = m_space.frame();
        const bool hasDegrees = has(sheet, Role::Longitude) && has(sheet, Role::Latitude);
        if (hasDegrees && (context.origin() || !has(sheet, Role::X))) {
            m_axes = {Role::Longitude, Role::Latitude};
        }
        if (m_axes[0] == Role::Longitude || context.settings.frame == ImportFrame::Degrees ||
            unitOf(Role::X) == "deg" || isNearTheOrigin()) {
            useDegrees();
        }
    }

    Level read()
    {
        const Vocabulary vocabulary(m_space, m_context);
        addScene(holdsRoads(m_sheet) ? roads(vocabulary) : doors(vocabulary), m_context.settings.paths,
                 m_level);
        noteUnread(
            m_sheet, holdsRoads(m_sheet) ? "roads" : "doors",
            [this](const Column& column) { return isRead(column); }, m_level);
        return std::move(m_level);
    }

private:
    bool isRead(const Column& column) const
    {
        const bool isPosition = column.role >= Role::X && column.role <= Role::Position;
        if (!holdsRoads(m_sheet)) {
            return !isOneOf(column.key, {"width", "speed", "class", "oneway", "roundabout", "closed"});
        }
        return !(isPosition && has(m_sheet, Role::Points)) &&
               !isOneOf(column.key, {"address", "address2", "number", "landmark"});
    }

    std::string_view unitOf(Role role) const
    {
        const Column* column = m_cells.column(role);
        return column ? std::string_view(column->unit) : std::string_view();
    }

    /// The length of the unit in a column's heading. Absent where it names none.
    std::optional<double> unitMOf(Role role) const
    {
        return unitOf(role).empty() ? std::nullopt : parseLength(fmt::format("1{}", unitOf(role)), 1);
    }

    /// The unit of the column that gives the positions, which holds for any axis that has none of its own.
    double positionUnitM() const
    {
        const Role cell = has(m_sheet, m_axes[0]) ? m_axes[0] : Role::Position;
        return unitMOf(has(m_sheet, Role::Points) ? Role::Points : cell).value_or(m_space.toMetres(1.0));
    }

    /// In the unit of the positions.
    std::optional<double> coordinate(const Row& row, Role role) const
    {
        const auto value = m_cells.number(row, role);
        const auto unitM = unitMOf(role);
        return value && unitM ? *value * (*unitM / positionUnitM()) : value;
    }

    /// Two numbers are a position on the ground, whichever axis is up.
    Vec3 onGround(Vec2 pos, double height) const
    {
        const bool yIsUp = m_space.frame() == Frame::Godot || m_space.frame() == Frame::Unity;
        return yIsUp ? Vec3{pos.x, height, pos.y} : atHeight(pos, height);
    }

    /// Spreadsheets add up the columns in a last row.
    bool isTotal(const Row& row) const
    {
        return &row == &m_sheet.rows.back() &&
               isOneOf(bareKey(row.cell(0)), {"total", "totals", "grandtotal", "sum"});
    }

    /// As the row has them. A row with no position gives none.
    std::vector<Vec3> rawPositions(const Row& row) const
    {
        m_context.progress.throwIfCancelled();
        std::vector<Vec3> positions;
        if (isTotal(row)) {
            return positions;
        }
        for (const std::string_view point : itemsInBrackets(m_cells.text(row, Role::Points))) {
            m_context.progress.throwIfCancelled();
            const auto [value, isFlat] = m_cells.vector(row, Role::Points, point);
            positions.push_back(isFlat ? onGround(value.xy(), 0) : value);
        }
        if (has(m_sheet, Role::Points)) {
            return positions;
        }
        const auto z = coordinate(row, Role::Z);
        if (const std::string& text = m_cells.text(row, Role::Position);
            !text.empty() && !has(m_sheet, m_axes[0])) {
            const auto [value, isFlat] = m_cells.vector(row, Role::Position, text);
            positions.push_back(isFlat ? onGround(value.xy(), z.value_or(0)) : value);
        }
        const auto x = coordinate(row, m_axes[0]);
        const auto y = coordinate(row, m_axes[1]);
        if (x.has_value() != y.has_value() && has(m_sheet, m_axes[0]) && has(m_sheet, m_axes[1])) {
            m_cells.fail(row, m_axes[x ? 1 : 0], "half of the position is missing");
        }
        if (x && y) {
            positions.push_back(has(m_sheet, Role::Z) ? Vec3{*x, *y, z.value_or(0)} : onGround({*x, *y}, 0));
        }
        return positions;
    }

    std::vector<Vec2> allDegrees() const
    {
        std::vector<Vec2> degrees;
        for (const Row& row : m_sheet.rows) {
            std::ranges::transform(rawPositions(row), std::back_inserter(degrees), &Vec3::xy);
        }
        return degrees;
    }

    /// GIS tools head longitude and latitude X and Y.
    bool isNearTheOrigin() const
    {
        const auto origin = m_context.origin();
        return origin && m_context.settings.frame == ImportFrame::Auto &&
               std::ranges::all_of(allDegrees(), [&](Vec2 pos) {
                   return distance(pos, {origin->longitude, origin->latitude}) < 1;
               });
    }

    void useDegrees()
    {
        m_space = Space(Frame::Metres);
        m_level.frame = Frame::Metres;
        for (const Row& row : m_sheet.rows) {
            for (const Vec3 pos : rawPositions(row)) {
                requireDegrees(pos.xy(), m_sheet.file, row.place);
            }
        }
        m_level.origin = m_context.origin().value_or(centreOf(allDegrees()));
        m_projection.emplace(*m_level.origin);
    }

    std::vector<Vec3> positions(const Row& row)
    {
        const Space space(m_space.frame(), positionUnitM());
        std::vector<Vec3> found = rawPositions(row);
        for (Vec3& pos : found) {
            pos = m_projection ? atHeight(m_projection->toLocal(pos.xy(), m_sheet.file), pos.z)
                               : space.toMetres(pos);
            if (!limits::withinReach(pos)) {
                throw InputError(m_sheet.file, row.place, limits::beyondReach());
            }
        }
        if (found.empty()) {
            skip(m_level, "row", isTotal(row) ? "it is a total" : "it has no position", row.place);
        }
        return found;
    }

    std::string idOf(const Row& row) const
    {
        return m_cells.text(row, has(m_sheet, Role::Id) ? Role::Id : Role::RowName);
    }

    std::string addressOf(const Row& row) const
    {
        const std::string& address = m_cells.text(row, Role::Address);
        const std::string& number = m_cells.text(row, Role::Number);
        const std::string& street = m_cells.text(row, Role::Road);
        if (!address.empty()) {
            return address;
        }
        return number.empty() ? "" : std::string(trimmed(number + " " + street));
    }

    std::vector<SceneObject> doors(const Vocabulary& vocabulary)
    {
        const Level* town = m_context.town();
        const bool needsHeights = town && !town->origin && has(m_sheet, m_axes[0]) && !has(m_sheet, Role::Z);
        const auto roads = needsHeights ? std::optional<DoorFinder>(town->roads) : std::nullopt;
        std::vector<SceneObject> objects;
        for (const Row& row : m_sheet.rows) {
            for (const Vec3 pos : positions(row)) {
                SceneObject object{idOf(row),
                                   idOf(row).empty() ? row.place : idOf(row),
                                   roads ? atHeight(pos.xy(), roads->heightNear(pos.xy())) : pos,
                                   vocabulary.read(m_cells.tags(row)),
                                   {}};
                Marks& marks = object.marks;
                marks.name = m_cells.text(row, Role::Name);
                if (const std::string address = addressOf(row); !address.empty()) {
                    marks.addresses.insert(marks.addresses.begin(), address);
                }
                object.certainPlace = !marks.obstacle && !marks.hasSignals;
                if (marks.name.empty() && marks.addresses.empty() && object.id.empty() &&
                    object.certainPlace && marks.landmarkName.empty()) {
                    skip(m_level, "row", "it has no address, name or id", row.place);
                } else {
                    objects.push_back(std::move(object));
                }
            }
        }
        return objects;
    }

    std::vector<SceneObject> roads(const Vocabulary& vocabulary)
    {
        std::vector<SceneObject> objects;
        for (const RoadRows& group : rowsByRoad(m_sheet, m_cells, m_context.progress, m_level)) {
            const Row& head = *group.head;
            Road road;
            road.name = m_cells.text(head, has(m_sheet, Role::Name) ? Role::Name : Role::Road);
            std::vector<std::string> tags;
            for (const Row* row : group.rows) {
                const std::vector<std::string> own = m_cells.tags(*row);
                tags.insert(tags.end(), own.begin(), own.end());
                const auto widthM = vocabulary.read(own).widthM;
                road.widthM = road.widthM ? road.widthM : widthM;
                for (const Vec3 pos : positions(*row)) {
                    road.points.emplace_back().pos = pos;
                    road.points.back().widthM = widthM;
                }
            }
            SceneObject object{group.id, head.place, {}, vocabulary.read(tags), std::move(road), false};
            object.marks.widthM.reset();
            object.marks.isRoad.reset();
            if (!object.spline->points.empty()) {
                objects.push_back(std::move(object));
            }
        }
        return objects;
    }

    const Sheet& m_sheet;
    Cells m_cells;
    const Context& m_context;
    Space m_space;
    std::array<Role, 2> m_axes{Role::X, Role::Y};
    std::optional<Projection> m_projection;
    Level m_level;
};

} // namespace

bool holdsWidths(const Sheet& sheet)
{
    return has(sheet, Role::Width) && !hasPositions(sheet);
}

bool holdsRoads(const Sheet& sheet)
{
    const bool ofDoors = has(sheet, Role::Address) || has(sheet, Role::Number) || has(sheet, Role::Landmark);
    const bool namedDoors = has(sheet, Role::Name) && !has(sheet, Role::Order) && !has(sheet, Role::Width);
    const bool ofRoads = has(sheet, Role::Road) || has(sheet, Role::Order) || has(sheet, Role::Width);
    return hasPositions(sheet) && (has(sheet, Role::Points) || (ofRoads && !ofDoors && !namedDoors));
}

Frame frameFor(const Sheet& sheet, const Context& context)
{
    const Frame own = has(sheet, Role::RowName) ? Frame::Unreal : Frame::Metres;
    return chosenFrame(context.settings).value_or(context.town() ? context.town()->frame : own);
}

Level readLevel(const Sheet& sheet, const Context& context)
{
    if (!hasPositions(sheet)) {
        std::vector<std::string> headings;
        std::ranges::transform(sheet.columns, std::back_inserter(headings), &Column::heading);
        throw InputError(
            sheet.file, "",
            fmt::format("none of the table's columns ({}) holds positions or widths; head them x and y, "
                        "or longitude and latitude, or set import.columns",
                        someOf(headings)));
    }
    return TableReader(sheet, context).read();
}

} // namespace kerbside::table
