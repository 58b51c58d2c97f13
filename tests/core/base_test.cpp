// Frames, curves, names, settings and JSON: what everything else stands on.
#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/base/units.h"
#include "core/format/json_writer.h"
#include "core/geometry/box_index.h"
#include "core/geometry/connect.h"
#include "core/level/names.h"
#include "core/project/project.h"
#include "core/project/setting_list.h"
#include "core/runtime/base/random.h"
#include "core/runtime/base/small_angles.h"
#include "tests/support/checks.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <atomic>
#include <stdexcept>
#include <thread>

using namespace kerbside;

namespace {

std::string refusalOf(const std::string& key, const std::string& value)
{
    try {
        resolveSettings({}, {{{key, value}}});
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void aDefaultIdOpensNothing()
    {
        const Table<EdgeId, int> table(3);
        QVERIFY(!EdgeId());
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, table[EdgeId()]);
    }

    void framesConvertAsDocumented()
    {
        const Vec3 point{1, 2, 3};
        QVERIFY(toInternal(Frame::Unreal, {100, -200, 300}) == point);
        QVERIFY(toInternal(Frame::Godot, {1, 3, -2}) == point);
        QVERIFY(toInternal(Frame::Unity, {1, 3, 2}) == point);
        for (const Frame frame : {Frame::Metres, Frame::Unreal, Frame::Godot, Frame::Unity}) {
            QVERIFY(toInternal(frame, fromInternal(frame, point)) == point);
            CHECK_NEAR(headingFromYaw(frame, yawFromHeading(frame, 2.5)), 2.5, 1e-12);
        }
    }

    void yawIsWhatEachEnginePrints()
    {
        // North is -Y in Unreal. East is a quarter turn clockwise from Godot's -Z and from Unity's +Z.
        CHECK_NEAR(yawFromHeading(Frame::Metres, pi / 2), 90.0, 1e-9);
        CHECK_NEAR(yawFromHeading(Frame::Unreal, pi / 2), -90.0, 1e-9);
        CHECK_NEAR(yawFromHeading(Frame::Godot, 0), -90.0, 1e-9);
        CHECK_NEAR(yawFromHeading(Frame::Unity, 0), 90.0, 1e-9);
    }

    void aQuarterTurnIsOneArc()
    {
        const Curve curve = gentleCurve({{0, 0}, {1, 0}}, {{10, 10}, {0, 1}}, 5).value();
        CHECK_NEAR(curve.lengthM(), 5 * pi, 1e-9);
        CHECK_NEAR(curve.bend().sharpest, 0.1, 1e-9);
        QVERIFY(!gentleCurve({{0, 0}, {1, 0}}, {{10, 10}, {0, 1}}, 11));
    }

    void curvesArriveWhereTheyAreAimed()
    {
        Random random(3);
        int gentle = 0;
        for (int i = 0; i < 3000; ++i) {
            const Pose from{{0, 0}, direction(random.between(-pi, pi))};
            const Pose to{{random.between(-25, 25), random.between(-25, 25)},
                          direction(random.between(-pi, pi))};
            const Curve shortest = shortestCurve(from, to, 5);
            const std::optional<Curve> easy = gentleCurve(from, to, 5);
            gentle += easy ? 1 : 0;
            for (const Curve& curve : {shortest, easy.value_or(shortest)}) {
                CHECK_NEAR(curve.at(curve.lengthM()).pos, to.pos, 1e-5);
                CHECK_NEAR(curve.at(curve.lengthM()).forward, to.forward, 1e-5);
                QVERIFY(std::abs(curve.bend().sharpest) <= 0.2 + 1e-6);
                QVERIFY(curve.lengthM() >= shortest.lengthM() - 1e-5);
            }
        }
        QVERIFY(gentle > 100);
    }

    void namesMatchHoweverTheyAreWritten()
    {
        QCOMPARE(nameKey("The  St. Mary’s Street"), "st marys st");
        QCOMPARE(nameKey("SAINT MARYS ST"), "st marys st");
        QCOMPARE(nameKey("Café Zoë"), "cafe zoe");
        QCOMPARE(nameKey("Dog & Duck"), nameKey("dog and duck"));
        QCOMPARE(nameKey("Große Straße"), "grosse strasse");
        QCOMPARE(nameKey("УЛИЦА Мира"), "улица мира");
        QCOMPARE(nameKey("The"), "the");
        QVERIFY(nameKey("1-2 Mill Lane") != nameKey("12 Mill Lane"));
        QVERIFY(nameKey("कमल") != nameKey("कमला"));
    }

    void speedsAreReadInTheirUnit()
    {
        CHECK_NEAR(parseSpeed(" 20 MPH").value(), 8.9408, 1e-9);
        CHECK_NEAR(parseSpeed("36").value(), 10.0, 1e-9);
        CHECK_NEAR(parseSpeed("7m/s").value(), 7.0, 1e-9);
        for (const char* bad : {"", "fast", "0", "-5mph", "nan", "inf mph", "20 knots"}) {
            QVERIFY2(!parseSpeed(bad), bad);
        }
    }

    void everySettingReadsBackItsDefault()
    {
        for (const SettingSpec& spec : allSettings()) {
            QCOMPARE(spec.read(defaultSettings()), spec.defaultValue);
            QCOMPARE(settingWithKey(spec.key), &spec);
        }
    }

    void theProjectOverridesTheLevelWhichOverridesTheDefaults()
    {
        const Level level{.settings = {{"fare.base", "1"}, {"fare.booking", "2"}}};
        const Tariff tariff = resolveSettings(level, {{{"fare.booking", "3"}}}).fare.tariff;
        QVERIFY(tariff == Tariff({.base = 1, .booking = 3, .perKm = 900, .perMinute = 20, .minimum = 750}));
    }

    void aBadSettingSaysWhatWasExpected()
    {
        CHECK_CONTAINS(refusalOf("fare.perkm", "1"), "the nearest is fare.perKm");
        CHECK_CONTAINS(refusalOf("fare.base", "2.5"), "expected a whole number");
        CHECK_CONTAINS(refusalOf("fare.base", "-1"), "from 0 to");
        CHECK_CONTAINS(refusalOf("fleet.stepS", "nan"), "expected a number");
        CHECK_CONTAINS(refusalOf("rules.driveOn", "middle"), "expected left or right");
        CHECK_CONTAINS(refusalOf("roads.lane.cornerSpeeds", "10"), "radius:speed");
        CHECK_CONTAINS(refusalOf("cab.wheelbaseM", "10"), "must be at least 6.50");
    }

    void aFailureOnEitherThreadReachesTheCaller()
    {
        const auto fail = [] { throw InputError("it broke"); };
        int done = 0;
        int alsoDone = 0;
        sideBySide([&] { ++done; }, [&] { ++alsoDone; });
        QCOMPARE(std::pair(done, alsoDone), std::pair(1, 1));
        QVERIFY_THROWS_EXCEPTION(InputError, sideBySide(fail, [] {}));
        QVERIFY_THROWS_EXCEPTION(InputError, sideBySide([] {}, fail));
    }

    void aFailureOnOneThreadCutsNoLoopShortOnTheOther()
    {
        using namespace std::chrono_literals;
        std::atomic<bool> begun = false;
        std::vector<int> marks(100);
        const auto loop = [&] {
            begun = true;
            std::this_thread::sleep_for(100ms);
            parallelFor<std::size_t>(marks.size(), {}, [&marks](std::size_t i) { marks[i] = 1; });
        };
        const auto fail = [&begun] {
            while (!begun) {
                std::this_thread::yield();
            }
            throw InputError("it broke");
        };
        QVERIFY_THROWS_EXCEPTION(InputError, sideBySide(loop, fail));
        QCOMPARE(std::ranges::count(marks, 1), 100);
    }

    void slightAnglesAgreeWithTheLibrary()
    {
        Random random(1);
        for (int i = 0; i < 10'000; ++i) {
            const double angle = (2 * random.fraction() - 1) * (i % 2 == 0 ? 1.1 * slightAngle : 3.1);
            const Vec2 exact = direction(angle);
            constexpr double lastPlace = std::numeric_limits<double>::epsilon();
            CHECK_NEAR(headingOf(exact * 7), (exact * 7).heading(), 2 * lastPlace * std::abs(angle));
            CHECK_NEAR(slightTangent(angle), std::tan(angle), lastPlace * std::abs(std::tan(angle)));
            CHECK_NEAR(slightDirection(angle).x, exact.x, lastPlace);
            CHECK_NEAR(slightDirection(angle).y, exact.y, lastPlace * std::abs(angle));
        }
        for (const Vec2 v : {Vec2{}, Vec2{1, 1}, Vec2{-1, 0}, Vec2{-1, -0.0}, Vec2{0, -2}}) {
            QCOMPARE(headingOf(v), v.heading());
        }
    }

    void aBoxIndexFindsWhatASearchOfEveryBoxDoes()
    {
        Random random(1);
        const auto anyBox = [&random](double mostM) {
            // Rounding makes many of them touch, or share a centre.
            const Vec2 centre{std::round(random.between(-40, 40)), std::round(random.between(-40, 40))};
            return Box::around(centre, std::round(random.between(0, mostM)));
        };
        for (const int count : {0, 1, 9, 3000}) {
            std::vector<Box> boxes(static_cast<std::size_t>(count), Box::around({3, 3}, 1));
            for (std::size_t i = 20; i < boxes.size(); ++i) {
                boxes[i] = i % 50 == 0 ? Box() : anyBox(i % 7 == 0 ? 20 : 1);
            }
            const BoxIndex index(boxes);
            std::vector<std::size_t> found;
            for (int search = 0; search < 200; ++search) {
                const Box area = search == 0 ? Box() : anyBox(10);
                std::vector<std::size_t> expected;
                for (std::size_t i = 0; i < boxes.size(); ++i) {
                    if (boxes[i].overlaps(area)) {
                        expected.push_back(i);
                    }
                }
                index.search(area, found);
                QCOMPARE(found, expected);
                QCOMPARE(index.anyOverlaps(area), !expected.empty());
            }
        }
    }

    void jsonKeepsTextAsText()
    {
        const std::string awkward = "\"}],\\\n\t\x01 £";
        JsonWriter json(Frame::Unreal);
        json.beginArray().text(awkward).text("\xff").number(-0.0001).position({1, 2, 3}).end();
        const QJsonArray read = QJsonDocument::fromJson(json.finish().c_str()).array();
        QCOMPARE(read, QJsonArray({awkward.c_str(), "\xef\xbf\xbd", 0, QJsonArray{100, -200, 300}}));
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
