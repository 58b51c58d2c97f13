#include "app/editor/panels/phone.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/spot_tool.h"
#include "app/editor/drawing/symbols.h"
#include "core/fares/pricing.h"

namespace kerbside::editor {
namespace {

constexpr Colour playerColour{0xff7eb6};
/// Keeps a street or two in view as the cab draws up.
constexpr double mapMarginM = 45;

} // namespace

Phone::Phone(LiveFleet& fleet, MapCanvas& canvas)
    : m_fleet(fleet), m_playhead(*canvas.scene().playhead()), m_tools(*canvas.tools())
{
    connect(&m_tools, &ToolBox::chosen, this, [this] {
        m_placing = false;
        emit placingChanged();
    });
    connect(&fleet, &LiveFleet::townChanged, this, [this] {
        const Bake& bake = *m_fleet.town()->bake;
        const QStringList before = classes();
        m_classes = Pricing(bake.settings, nullptr).rules().classes;
        if (classes() != before) {
            emit classesChanged();
        }
    });
    m_map.view = [this](Vec2 sizePx) { return viewFor(sizePx); };
    m_map.draw = [this](const View& view, Mesh& mesh) { drawMap(view, mesh); };
    connect(&fleet, &LiveFleet::liveFrameChanged, this, &Phone::refresh);
    connect(&m_destinations, &RowList::chosen, this, [this](int row) {
        const PlaceId place = m_offers.at(static_cast<std::size_t>(row)).destination.place;
        m_fleet.tell([place](Booking& booking) { booking.quote(place); });
    });
}

void Phone::setPlacing(bool placing)
{
    if (placing == m_placing) {
        return;
    }
    if (!placing) {
        m_tools.choose(0);
        return;
    }
    m_tools.lend(
        std::make_unique<SpotTool>(tr("Click where the player stands. Esc cancels"), [this](Vec2 spot) {
            m_fleet.tell([spot](Booking& booking) { booking.stand(spot); });
            setPlacing(false);
        }));
    m_placing = true;
    emit placingChanged();
}

QStringList Phone::classes() const
{
    QStringList names;
    for (const CabClass& own : m_classes) {
        names.append(capitalised(asText(own.name)));
    }
    return names;
}

int Phone::cabClass() const
{
    return static_cast<int>(std::ranges::find(m_classes, screen().occasion.type, &CabClass::type) -
                            m_classes.begin());
}

void Phone::setCabClass(int index)
{
    const VehicleTypeId type = m_classes.at(static_cast<std::size_t>(index)).type;
    m_fleet.tell([type](Booking& booking) { booking.chooseClass(type); });
}

QString Phone::clock() const
{
    const Occasion& now = screen().occasion;
    const QString time = m_fleet.frame().cabs.empty() ? QString() : asText(timeOfDayText(now.minute));
    return now.surgePercent > 100 ? tr("%1 · surge ×%2").arg(time, asText(factorText(now.surgePercent, 2)))
                                  : time;
}

void Phone::setWallet(const QString& amount)
{
    if (const std::optional<Money> cash =
            m_fleet.town() ? moneyTyped(amount, m_fleet.town()->bake->settings.fare.money()) : std::nullopt) {
        m_fleet.tell([cash](Booking& booking) { booking.setWallet(*cash); });
    }
}

void Phone::press()
{
    m_fleet.tell([](Booking& booking) { booking.press(); });
    m_playhead.play(1);
}

void Phone::cancel()
{
    m_fleet.tell([](Booking& booking) { booking.cancel(); });
}

QString Phone::money(Money amount) const
{
    return m_fleet.town() ? moneyText(*m_fleet.town()->bake, amount) : QString();
}

QString Phone::nameOf(PlaceId place) const
{
    return asText(placeLabel(m_fleet.town()->level().places[place]));
}

QString Phone::button() const
{
    return asText(buttonLabel(screen().button));
}

QString Phone::status() const
{
    const BookingScreen& now = screen();
    if (!now.player) {
        return m_fleet.error().isEmpty() ? tr("Put the player on the map") : m_fleet.error();
    }
    if (!now.quote) {
        return tr("Pickup at %1").arg(nameOf(now.pickup));
    }
    const QString fare = money(now.quote->fare);
    const QString eta = clockText(now.etaS.value_or(now.quote->travel.seconds()));
    switch (now.state) {
    case RideState::Idle:
        return tr("%1 · %2 from %3").arg(fare, eta, nameOf(now.pickup));
    case RideState::ToPickup:
        return now.cab ? tr("%1 is %2 away").arg(capitalised(asText(cabName(now.cab))), eta)
                       : tr("Finding a cab");
    case RideState::Waiting:
        return tr("Your cab is at %1").arg(nameOf(now.pickup));
    case RideState::Riding:
        return tr("%1 to %2").arg(eta, nameOf(now.quote->to));
    case RideState::Arrived:
        break;
    }
    return tr("Paid %1, as quoted").arg(fare);
}

void Phone::showLines()
{
    const bool areWanted = idle() || screen().state == RideState::Arrived;
    const std::vector<FareLine> lines = areWanted ? screen().lines : std::vector<FareLine>();
    if (std::exchange(m_shownLines, lines) == lines && m_listState.startsWith(money(0))) {
        return;
    }
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const FareLine& line : lines) {
        rows.push_back({asText(line.label), money(line.amount)});
    }
    m_lines.show(Rows::of(rows));
}

void Phone::refresh()
{
    showLines();
    const QString listState = money(0) + (idle() ? "idle" : "busy");
    if (screen().offers != m_offers || listState != m_listState) {
        m_offers = screen().offers;
        m_listState = listState;
        std::vector<Row> rows;
        rows.reserve(m_offers.size());
        for (const auto& [destination, fare] : m_offers) {
            rows.push_back({.title = asText(destination.name),
                            .value = fare ? money(*fare) : QString(),
                            .icon = "landmark",
                            .colour = idle() ? style::landmark : style::note,
                            .subject = destination.place});
        }
        m_destinations.show(Rows::of(rows));
    }
    if (const PlaceId chosen = screen().quote ? screen().quote->to : PlaceId(); chosen != m_chosen) {
        m_chosen = chosen;
        m_destinations.mark({chosen ? Subject(chosen) : Subject()});
    }
    emit changed();
    emit m_map.changed();
}

View Phone::viewFor(Vec2 sizePx) const
{
    Box area = m_fleet.town() ? m_fleet.town()->bounds : Box::around({}, mapMarginM);
    if (screen().player) {
        area = Box::around(*screen().player, 0);
        for (const Vec3 point : screen().path) {
            area.include(point.xy());
        }
    }
    area = area.grown(mapMarginM);
    return {area.centre(), std::min(sizePx.x / area.size().x, sizePx.y / area.size().y), sizePx};
}

void Phone::drawMap(const View& view, Mesh& mesh) const
{
    if (!m_fleet.town()) {
        return;
    }
    const Town& town = *m_fleet.town();
    const Box area = view.area();
    // A city's side streets would be a grey smear, and slow to draw on every frame.
    const bool mainRoadsOnly = area.size().x > 4000;
    for (const Stretch& stretch : town.graph().stretches) {
        const RoadClass roadClass = town.level().roads[stretch.road].roadClass;
        if ((!mainRoadsOnly || roadClass <= RoadClass::Main) && area.overlaps(boundsOf(stretch.centre))) {
            mesh.line(simplified(stretch.centre, 0.5 / view.pxPerM), {style::road(roadClass), 0, 0.7});
        }
    }
    drawRide(mesh);
    if (const Sample* cab = m_fleet.frame().find(screen().cab)) {
        const CabSettings& size = town.sizeOf(cab->type);
        drawCabOutline(mesh, {cab->pos.xy(), direction(cab->heading)}, size,
                       cabPen(size, style::cab(cab->state)));
    }
}

void Phone::drawRide(Mesh& mesh) const
{
    const BookingScreen& now = screen();
    if (now.path.size() > 1) {
        mesh.line(pathThrough(now.path), {playerColour.faded(0.8), 0, 1.2});
        drawPin(mesh, now.path.back().xy(), {style::white, 0, 3});
    }
    if (now.player && now.state != RideState::Riding) {
        drawPin(mesh, *now.player, {playerColour, 0, 5});
    }
}

} // namespace kerbside::editor
