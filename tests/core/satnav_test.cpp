// The player's own map, and that cabs take no notice of it.
#include "core/satnav/satnav.h"
#include "core/trips/quote.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

Satnav satnavOf(const Town& town)
{
    const auto baked = town.baked();
    return buildSatnav(*baked->level, *baked->graph, baked->settings.satnav);
}

} // namespace

class SatnavTest : public QObject {
    Q_OBJECT

private slots:
    void itGoesTheWrongWayUpAOneWayStreet()
    {
        Town town;
        town.oneWay({{0, 0}, {200, 0}});
        town.oneWay({{200, 0}, {200, 100}, {0, 100}, {0, 0}});
        const SatnavRoute route = satnavRoute(satnavOf(town), {150, 5}, {50, 5}).value();
        CHECK_NEAR(route.lengthM, 100, 0.01);
        CHECK_NEAR(route.path.back(), (Vec3{50, 0, 0}), 0.01);
    }

    void itGoesRoundARoadOfAClassThatItDislikes()
    {
        Town town;
        town.road({{-100, 0}, {0, 0}});
        town.road({{0, 0}, {200, 0}}).roadClass = RoadClass::Service;
        town.road({{200, 0}, {300, 0}});
        town.road({{0, 0}, {0, 50}, {200, 50}, {200, 0}});
        town.set("satnav.noise", "0");
        // 400 m, less what rounding takes off two corners.
        CHECK_NEAR(satnavRoute(satnavOf(town), {-50, 0}, {250, 0}).value().lengthM, 395, 5);
        town.set("satnav.service.weight", "1");
        CHECK_NEAR(satnavRoute(satnavOf(town), {-50, 0}, {250, 0}).value().lengthM, 300, 0.01);
    }

    void thereIsNoRouteToAnIsland()
    {
        Town town;
        town.road({{0, 0}, {200, 0}});
        town.road({{0, 100}, {200, 100}});
        QVERIFY(!satnavRoute(satnavOf(town), {50, 0}, {50, 100}));
    }

    void itsSettingsChangeItsRoutesButNoCabRouteOrFare()
    {
        const Town plain = gridTown(4);
        Town quirky = plain;
        quirky.project.settings = {{"satnav.enabled", "true"},
                                   {"satnav.noise", "0.9"},
                                   {"satnav.seed", "7"},
                                   {"satnav.residential.weight", "9"}};
        const auto before = plain.baked();
        const auto after = quirky.baked();
        const Satnav satnavBefore = satnavOf(plain);
        const Satnav satnavAfter = satnavOf(quirky);
        Router routerBefore(*before->graph, *before->routing);
        Router routerAfter(*after->graph, *after->routing);
        std::size_t rerouted = 0;
        for (const Journey& journey : before->journeys->all) {
            const Quote a = quoteJourney(*before, routerBefore, journey.from, journey.to);
            const Quote b = quoteJourney(*after, routerAfter, journey.from, journey.to);
            QVERIFY(a.route->edges == b.route->edges);
            QCOMPARE(a.fare, b.fare);
            const Vec3 from = plain.level.places[journey.from].pos;
            const Vec3 to = plain.level.places[journey.to].pos;
            rerouted +=
                satnavRoute(satnavBefore, from, to)->path == satnavRoute(satnavAfter, from, to)->path ? 0 : 1;
        }
        QVERIFY(rerouted > 0);
    }
};

QTEST_GUILESS_MAIN(SatnavTest)
#include "satnav_test.moc"
