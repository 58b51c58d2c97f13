// A tile is kept through a bake only when drawing it again would give the same triangles.
#include "app/editor/document/document.h"
#include "app/editor/layers/place_artist.h"
#include "app/editor/layers/road_artist.h"
#include "tests/support/random_edits.h"
#include "tests/support/town.h"

#include <QTest>

using namespace kerbside;
using namespace kerbside::editor;

namespace {

/// Of the bytes that a feature sends to the graphics card at every zoom.
std::size_t hashOfDrawing(const Artist& artist, std::size_t feature)
{
    std::size_t hash = 0;
    for (const Detail detail : {Detail::Region, Detail::Town, Detail::Street, Detail::Kerb}) {
        Sheets sheets;
        artist.draw(feature, detail, sheets);
        for (const auto& [order, mesh] : sheets.byOrder) {
            const std::span vertices(mesh.vertices());
            hash = qHashBits(vertices.data(), vertices.size_bytes(),
                             qHashMulti(hash, order, mesh.indices().size()));
        }
    }
    return hash;
}

/// Every drawing that one kind of artist has made, by its key.
struct Drawings {
    std::map<Key, std::size_t> hashes;
    std::size_t repeats = 0;

    /// False if a key that has been seen before now has another drawing.
    bool add(const Artist& artist)
    {
        const std::vector<Box> features = artist.features();
        for (std::size_t feature = 0; feature < features.size(); ++feature) {
            if (const std::optional<Key> key = artist.keyOf(feature); key && !features[feature].empty()) {
                const std::size_t hash = hashOfDrawing(artist, feature);
                const auto [known, isNew] = hashes.emplace(*key, hash);
                repeats += isNew ? 0 : 1;
                if (known->second != hash) {
                    return false;
                }
            }
        }
        return true;
    }
};

void editAgainAndAgain(const std::shared_ptr<const Level>& level, std::uint64_t seed, int edits)
{
    Random random(seed);
    TownPtr town = bakeTown(level, {}, nullptr, {});
    Drawings roads;
    Drawings bridges;
    Drawings places;
    for (int edit = 0; edit < edits; ++edit) {
        const QByteArray where = QString("seed %1, edit %2").arg(seed).arg(edit).toUtf8();
        QVERIFY2(roads.add(GroundRoadArtist(town, {})), where);
        QVERIFY2(bridges.add(BridgeArtist(town, {})), where);
        QVERIFY2(places.add(PlaceArtist(town)), where);

        Project project = town->project;
        test::editAtRandom(project, *town->bake, random);
        // A change of settings discards every tile.
        project.settings.clear();
        town = bakeTown(level, project, town.get(), {});
    }
    QVERIFY(roads.repeats > roads.hashes.size());
    QVERIFY(places.repeats > places.hashes.size());
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    void equalKeysMeanEqualDrawingsInTheSampleTown()
    {
        editAgainAndAgain(Document::read(Document::samplePaths()), 1, 40);
    }

    void equalKeysMeanEqualDrawingsInRandomTowns()
    {
        for (std::uint64_t seed = 1; seed <= 10 && !QTest::currentTestFailed(); ++seed) {
            test::Town town = test::withLanesAndSignals(test::randomTown(seed), seed);
            town.road({{-40, 130, 6}, {220, 150, 6}});
            for (int door = 0; door < 8; ++door) {
                town.door(std::to_string(door), {30.0 * door, 25.0 * door + 10, 0});
            }
            editAgainAndAgain(std::make_shared<const Level>(town.level), seed, 30);
        }
    }
};

QTEST_GUILESS_MAIN(TilesTest)
#include "tiles_test.moc"
