// Times the real window at 1600x900: edits, a fare slider, or the map or the perspective view over a moving
// fleet.
#include "app/editor/canvas/map_view.h"
#include "app/editor/editor_window.h"
#include "app/editor/perspective/perspective_view.h"
#include "app/editor/workspaces/fares/fares_workspace.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"
#include "tests/bench/timing.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

using namespace kerbside;
using namespace kerbside::bench;
using namespace kerbside::editor;

namespace {

QQuickItem* itemNamed(QQuickItem* root, const QString& name)
{
    if (root->objectName() == name) {
        return root;
    }
    for (QQuickItem* child : root->childItems()) {
        if (QQuickItem* found = itemNamed(child, name)) {
            return found;
        }
    }
    return nullptr;
}

class Session : public QObject {
public:
    explicit Session(const QString& level)
    {
        m_window.window().resize(1600, 900);
        connect(&m_window.window(), &QQuickWindow::frameSwapped, this, [this] { ++m_frames; });
        // The frame's contents are fixed here, and all that is left is to rasterise it.
        connect(&m_window.window(), &QQuickWindow::afterAnimating, this, [this] {
            if (!m_readyMs && !editor().document()->busy() && m_window.map().showsNewestBake()) {
                m_readyMs = sinceEditMs();
            }
        });
        editor().document()->open({level});
        settle();
        if (!editor().document()->hasTown()) {
            throw std::runtime_error(editor().document()->error().toStdString());
        }
    }

    void timeEdits()
    {
        const Bake& town = bake();
        std::vector<PlaceId> served;
        for (const PlaceId place : town.level->places.ids()) {
            if (town.stops->verdicts[place].stop) {
                served.push_back(place);
            }
        }
        const auto placeFor = [&served](std::size_t round) {
            return served.at(round * served.size() / rounds);
        };
        timeEdit("stop", placeFor, [](Project& project, const Bake& baked, PlaceId place) {
            LanePoint kerb = baked.stops->verdicts[place].stop->lanePoint;
            kerb.alongM += kerb.alongM < baked.graph->edges[kerb.edge].lane.lengthM() / 2 ? 2 : -2;
            pinStop(project, baked, place, kerb, true);
        });
        timeEdit("road", placeFor, [](Project& project, const Bake& baked, PlaceId place) {
            const Edge& edge = baked.graph->edges[baked.stops->verdicts[place].stop->lanePoint.edge];
            changeRoad(project, baked, {edge.road, edge.stretch},
                       {.widthM = edge.lane.waypoints.front().widthM + 0.5});
        });
    }

    /// From the mouse's move to the new figures and charts, short of rasterising them.
    void timeSlider()
    {
        editor().workspace<FaresWorkspace>().bringToFront();
        editor().workspace<FaresWorkspace>().setSource(FaresWorkspace::AllAddresses);
        settle();
        QQuickWindow& window = m_window.window();
        const QQuickItem* slider = itemNamed(window.contentItem(), "tariff:fare.perKm:slider");
        const auto along = [slider](double share) {
            return slider->mapToScene({slider->width() * share, slider->height() / 2}).toPoint();
        };
        QTest::mousePress(&window, Qt::LeftButton, {}, along(0.1));
        std::vector<double> times;
        for (int move = 1; move <= 40; ++move) {
            const QPoint spot = along(0.1 + 0.02 * move);
            QMouseEvent event(QEvent::MouseMove, spot, window.mapToGlobal(spot), Qt::NoButton, Qt::LeftButton,
                              {});
            times.push_back(millisecondsOf([&] { QCoreApplication::sendEvent(&window, &event); }));
            settle();
        }
        QTest::mouseRelease(&window, Qt::LeftButton, {}, along(0.9));
        report("journeys", static_cast<double>(editor().workspace<FaresWorkspace>().journeys().size()));
        reportTimes("slider", times);
    }

    /// The fleet plays at its real speed throughout.
    void timeMap()
    {
        LiveFleet& fleet = *editor().fleet();
        fleet.setCabs(1000);
        settle();
        fleet.skipTo(30);
        settle();
        editor().scene()->playhead()->setRate(1);
        editor().scene()->playhead()->play(1);

        Camera& camera = *editor().scene()->camera();
        const Vec2 busiest = busiestSpot();
        const double fitted = camera.view().pxPerM;
        const auto goTo = [&](double pxPerM) {
            camera.zoomAt(camera.view().sizePx * 0.5, pxPerM / camera.view().pxPerM);
            camera.track(busiest);
        };
        // Each is just inside a level of detail, where the most of it is in view.
        for (const double pxPerM : {fitted, 0.2, 0.31, 0.41, 0.8, 1.21, 2.5, 4.01, 15.0}) {
            goTo(pxPerM);
            // A drag would stop the camera on its way there.
            waitUntil([&] { return !camera.gliding(); });
            timeFrames(QString(pxPerM == fitted ? "pan at %1 px/m" : "pan closer, at %1 px/m")
                           .arg(pxPerM, 0, 'f', 2)
                           .toStdString(),
                       [&](double share) { camera.drag(direction(2 * std::numbers::pi * share) * 10); });
        }
        timeFrames("zoom", [&](double share) { goTo(15 * std::pow(fitted / 15, share)); });
    }

    /// The view is 1280x720, and the rest of the window is drawn round it.
    void timePerspective()
    {
        editor().document()->apply(
            "Add traffic", [](Project& project, const Bake&) { project.settings["traffic.cars"] = "200"; });
        editor().fleet()->setCabs(100);
        Perspective& perspective = *editor().perspective();
        perspective.showAlone(Perspective::BackSeat);
        settle();
        QQuickWindow& window = m_window.window();
        window.resize(window.size() + QSize(1280, 720) - m_window.perspective().size().toSize());
        editor().fleet()->skipTo(120);
        settle();
        report("width", m_window.perspective().width());
        report("height", m_window.perspective().height());
        for (const Perspective::Viewpoint viewpoint :
             {Perspective::BackSeat, Perspective::Behind, Perspective::Orbit}) {
            // The rides nearest the middle of the town, where the most is in view.
            std::vector<Sample> cabs(editor().scene()->frame().cabs.begin(),
                                     editor().scene()->frame().cabs.end());
            std::ranges::sort(cabs, {}, [middle = busiestSpot()](const Sample& cab) {
                return distance(cab.pos.xy(), middle);
            });
            for (std::size_t cab = 0; cab < 3; ++cab) {
                editor().scene()->jumpTo(cabs.at(cab).vehicle, {});
                perspective.setViewpoint(viewpoint);
                if (viewpoint == Perspective::Orbit) {
                    perspective.zoom(0.4);
                }
                settle();
                editor().scene()->playhead()->play(1);
                const std::string name =
                    Perspective::viewpointNames().at(viewpoint).toStdString() + " " + std::to_string(cab + 1);
                timeFrames(name, [&](double) { emit perspective.changed(); });
                report("triangles in " + name, static_cast<double>(m_window.perspective().triangles()));
                editor().scene()->playhead()->play(0);
            }
        }
    }

private:
    static constexpr std::size_t rounds = 31;

    Editor& editor() { return m_window.editor(); }
    const Bake& bake() { return *editor().document()->town()->bake; }

    Vec2 busiestSpot()
    {
        Vec2 middle;
        for (const Place& place : bake().level->places) {
            middle = middle + place.pos.xy() * (1 / static_cast<double>(bake().addressCount()));
        }
        return middle;
    }

    static void waitUntil(const std::function<bool()>& done)
    {
        QTimer nudge;
        nudge.start(1);
        while (!done()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    void nextFrame()
    {
        const int before = m_frames;
        m_window.window().update();
        waitUntil([&] { return m_frames > before; });
    }

    void settle()
    {
        do {
            waitUntil([this] { return m_window.settled(); });
            nextFrame();
        } while (!m_window.settled());
        QTest::qWait(100);
    }

    double sinceEditMs() const { return static_cast<double>(m_sinceEdit.nsecsElapsed()) / 1e6; }

    /// "Ready" is when the first frame with the whole of the edit in it goes to the rasteriser. A pause is
    /// the longest that the window would not have answered meanwhile.
    void timeEdit(const std::string& name, const std::function<PlaceId(std::size_t)>& placeFor,
                  const std::function<void(Project&, const Bake&, PlaceId)>& edit)
    {
        Document& document = *editor().document();
        std::map<std::string, std::vector<double>> times;
        for (std::size_t round = 0; round < rounds; ++round) {
            const PlaceId place = placeFor(round);
            editor().scene()->selection().inspect(place);
            editor().scene()->camera()->show(Box::around(bake().level->places[place].pos.xy(), 100));
            settle();

            double heardMs = 0;
            double pauseMs = 0;
            const auto listening = [&](bool done) {
                pauseMs = std::max(pauseMs, sinceEditMs() - std::exchange(heardMs, sinceEditMs()));
                return done;
            };
            m_sinceEdit.start();
            m_readyMs.reset();
            if (!document.apply("Edit",
                                [&](Project& project, const Bake& town) { edit(project, town, place); })) {
                throw std::runtime_error("an edit was refused: " + document.error().toStdString());
            }
            waitUntil([&] { return listening(!document.busy()); });
            times[" baked"].push_back(sinceEditMs());
            waitUntil([&] { return listening(m_readyMs.has_value()); });
            times[" ready"].push_back(m_readyMs.value());
            times[" pause"].push_back(pauseMs);
            document.undo();
            settle();
        }
        for (const auto& [stage, milliseconds] : times) {
            reportTimes(name + stage, milliseconds);
        }
    }

    /// `move` is given the share of the frames that have been drawn.
    void timeFrames(const std::string& name, const std::function<void(double)>& move)
    {
        constexpr int frames = 120;
        const double milliseconds = millisecondsOf([&] {
            for (int frame = 0; frame < frames; ++frame) {
                move(static_cast<double>(frame) / frames);
                nextFrame();
            }
        });
        report(name + " frames a second", 1000 * frames / milliseconds);
    }

    EditorWindow m_window;
    int m_frames = 0;
    QElapsedTimer m_sinceEdit;
    std::optional<double> m_readyMs = 0;
};

} // namespace

int main(int argc, char** argv)
{
    return reportingErrors([&] {
        const QGuiApplication application(argc, argv);
        const QStringList arguments = QCoreApplication::arguments();
        const qsizetype job =
            QStringList{"edits", "slider", "map", "perspective"}.indexOf(arguments.value(1));
        if (arguments.size() != 3 || job < 0) {
            throw std::runtime_error("usage: bench_window edits|slider|map|perspective LEVEL");
        }
        const QTemporaryDir settings;
        QCoreApplication::setOrganizationName("Kerbside benchmarks");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

        Session session(arguments[2]);
        (session.*
         std::array{&Session::timeEdits, &Session::timeSlider, &Session::timeMap, &Session::timePerspective}
             .at(job))();
    });
}
