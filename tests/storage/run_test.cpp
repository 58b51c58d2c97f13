// Run files: what they keep, and what they survive.
#include "app/storage/run/bytes.h"
#include "app/storage/run/database.h"
#include "app/storage/run/replay.h"
#include "app/storage/run/run_file.h"
#include "app/storage/run/town_blob.h"
#include "core/base/input_error.h"
#include "core/base/units.h"
#include "core/export/graph_json.h"
#include "core/fleet/simulation.h"
#include "core/run/stored_sample.h"
#include "tests/storage/eastbound.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/town.h"

#include <QDir>
#include <QTemporaryDir>

#include <random>

using namespace kerbside;
using namespace kerbside::test;

namespace {

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void write(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error(file.errorString().toStdString());
    }
}

std::vector<Sample> allSamples(const Recording& recording)
{
    std::vector<Sample> all;
    recording.play([&all](std::span<const Sample> some) { all.insert(all.end(), some.begin(), some.end()); });
    return all;
}

/// Of reading it to its last sample.
std::string errorFrom(const QString& path)
{
    try {
        allSamples(readRun(path));
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

/// To within half of the unit that each is stored in.
bool keptWell(const Sample& kept, const Sample& given)
{
    const auto nearby = [](double a, double b, double unit) { return std::abs(a - b) <= unit * 0.501; };
    const auto paid = [](const Sample& one) {
        return one.payment ? std::optional(std::pair(one.payment->quote, one.payment->charge)) : std::nullopt;
    };
    return nearby(kept.t, given.t, 1e-6) && kept.vehicle == given.vehicle &&
           nearby(kept.pos.x, given.pos.x, 1e-3) && nearby(kept.pos.y, given.pos.y, 1e-3) &&
           nearby(kept.pos.z, given.pos.z, 1e-3) && nearby(kept.heading, given.heading, 1e-4) &&
           nearby(kept.speedMps, given.speedMps, 1e-3) && nearby(kept.steering, given.steering, 1e-4) &&
           nearby(kept.offsetM, given.offsetM, 1e-3) && kept.edge == given.edge && kept.turn == given.turn &&
           kept.state == given.state && paid(kept) == paid(given);
}

auto numbersOf(const Sample& one)
{
    return std::tuple(one.t, one.pos, one.heading, one.speedMps, one.steering, one.offsetM);
}

auto detailsOf(const Incident& one)
{
    return std::tuple(one.kind, one.vehicle, one.t, one.endT, one.pos, one.believedPos, one.edge, one.size,
                      one.unit, one.message, one.cause, one.fix, one.others);
}

auto termsOf(const Ride& ride)
{
    return std::tuple(ride.from, ride.to, ride.travel, ride.quote, ride.requestedAt, ride.vehicle,
                      ride.pickedUpAt, ride.completedAt, ride.charge, ride.cancelled, ride.cabArrivedAt,
                      ride.gaveUp);
}

bool sameRun(const Recording& one, const Recording& other)
{
    return one.bake->settings == other.bake->settings && packTown(*one.bake) == packTown(*other.bake) &&
           std::ranges::equal(one.facts.names, other.facts.names) &&
           std::ranges::equal(one.facts.roles, other.facts.roles) &&
           one.facts.evidence == other.facts.evidence && one.facts.notes == other.facts.notes &&
           one.snapshot == other.snapshot && one.span().fromT == other.span().fromT &&
           one.span().toT == other.span().toT &&
           std::ranges::equal(one.facts.rides, other.facts.rides, {}, termsOf, termsOf) &&
           std::ranges::equal(one.incidents, other.incidents, {}, detailsOf, detailsOf) &&
           std::ranges::equal(allSamples(one), allSamples(other), keptWell);
}

std::vector<Sample> wildSamples(unsigned seed)
{
    std::mt19937 random(seed);
    const auto any = [&random](double reach) {
        return std::uniform_real_distribution(-reach, reach)(random);
    };
    std::vector<Sample> samples;
    double t = any(1e6);
    for (int count = 0; count < 500; ++count) {
        t += random() % 3 == 0 ? std::abs(any(2)) : 0;
        samples.push_back({.t = t,
                           .vehicle = VehicleId(random() % 9 * 5),
                           .pos = {any(1e6), any(1e6), any(1e3)},
                           .heading = any(7),
                           .speedMps = any(50),
                           .steering = any(1),
                           .edge = EdgeId(random() % 100'000),
                           .turn = random() % 2 == 0 ? TurnId() : TurnId(random() % 1000),
                           .state = static_cast<RideState>(random() % 5),
                           .offsetM = any(3)});
        if (random() % 20 == 0) {
            samples.back().payment = {std::llround(any(1e9)), std::llround(any(1e9))};
        }
    }
    return samples;
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::shared_ptr<const Bake> m_bake;
    std::vector<Sample> m_samples;
    RunFacts m_facts;
    QString m_path;

    QString copied(const QString& name) const
    {
        write(m_folder.filePath(name), contentsOf(m_path));
        return m_folder.filePath(name);
    }

    QString changedBy(const std::string& sql) const
    {
        const QString path = copied("changed.kerbrun");
        Database(path).execute(sql);
        return path;
    }

private slots:
    void initTestCase()
    {
        Town town = gridTown(4);
        town.set("fleet.requestsPerCabHour", "30");
        town.set("fleet.patrols", "1");
        m_bake = town.baked();
        m_path = m_folder.filePath("Zürich's run.kerbrun");
        Simulation simulation(m_bake, {.cabs = 9});
        RunRecorder recorder(m_path, *m_bake, factsOf(simulation, ""));
        while (simulation.time() < 600) {
            simulation.step();
            const std::vector<Sample> samples = simulation.takeSamples();
            recorder.add(samples, {simulation.rides(), {}});
            m_samples.insert(m_samples.end(), samples.begin(), samples.end());
        }
        recorder.finish({simulation.rides(), {}});
        m_facts = factsOf(simulation, "");
    }

    void anySamplesComeBackInOrder()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::vector<Sample> samples = wildSamples(seed);
            const Chunk chunk = packChunk(samples);
            QVERIFY(std::ranges::equal(unpackChunk(chunk), samples, keptWell));
            QVERIFY(std::ranges::equal(unpackChunk(chunk), asStored(samples), {}, numbersOf, numbersOf));
            QVERIFY(unpackVehicle(chunk, VehicleId(7)).empty());
            const VehicleId one(seed % 9 * std::size_t{5});
            std::erase_if(samples, [one](const Sample& sample) { return sample.vehicle != one; });
            QVERIFY(std::ranges::equal(unpackVehicle(chunk, one), samples, keptWell));
        }
    }

    void aSimulationIsKeptWhole()
    {
        const Recording run = readRun(m_path);
        QVERIFY(std::ranges::equal(allSamples(run), m_samples, keptWell));
        QVERIFY(run.bake->settings == m_bake->settings);
        QVERIFY(packTown(*run.bake) == packTown(*m_bake));
        QCOMPARE(graphHash(*run.bake->graph), graphHash(*m_bake->graph));
        QCOMPARE(run.facts.names[VehicleId(9)], "patrol-1");
        QCOMPARE(run.facts.roles[VehicleId(9)], VehicleRole::Patrol);
        QVERIFY(run.facts.notes.empty());
        QVERIFY(std::ranges::any_of(m_facts.rides, [](const Ride& ride) { return ride.charge.has_value(); }));
        QVERIFY(std::ranges::equal(run.facts.rides, m_facts.rides, {}, termsOf, termsOf));
        QVERIFY(QFileInfo(m_path).size() < 8 * std::ssize(m_samples));
    }

    void aLogsEvidenceNotesAndIncidentsAreKept()
    {
        Recording log = eastbound({{0, 1}, {0, 1}});
        log.facts.evidence = {.edges = false, .heights = false};
        log.facts.notes = {"It's a note; DROP TABLE run"};
        const Incident given{"overlap", VehicleId(1), 0.25, 0.75,    {1, 2, 3}, {4, 5, 6},     EdgeId(2),
                             0.5,       "m",          "a",  "cause", "fix",     {VehicleId(0)}};
        const QString path = m_folder.filePath("new/folder/log.kerbrun");
        saveRun(path, log, {&given, 1});
        const Recording run = readRun(path);
        QVERIFY(run.facts.evidence == log.facts.evidence);
        QCOMPARE(run.facts.notes, log.facts.notes);
        QVERIFY(std::ranges::equal(run.incidents, std::vector{given}, {}, detailsOf, detailsOf));
    }

    void version1OpensWhole()
    {
        const QString path = m_folder.filePath("version_1.kerbrun");
        write(path, contentsOf(sourcePath("tests/storage/fixtures/version_1.kerbrun")));
        const Recording run = readRun(path);
        Database tables(path);
        QCOMPARE(graphHash(*run.bake->graph), tables.value("SELECT graph_hash FROM run"));
        QCOMPARE(std::to_string(run.facts.rides.size()), tables.value("SELECT count(*) FROM rides"));
        QCOMPARE(std::to_string(run.incidents.size()), tables.value("SELECT count(*) FROM incidents"));
        QCOMPARE(run.bake->settings.review.offLaneM, 0.01);
        QVERIFY(!reviewRecording(run).incidents.empty());
        // Later releases only add to the end.
        QVERIFY(decompressed(packTown(*run.bake))
                    .starts_with(decompressed(tables.value("SELECT data FROM town"))));

        // The same simulation wrote this trace, which shares no code with the run file.
        QStringList rows = QString(contentsOf(sourcePath("tests/storage/fixtures/version_1.trace.csv")))
                               .trimmed()
                               .split('\n');
        rows.removeIf([](const QString& row) { return !row.front().isDigit(); });
        const std::vector<Sample> samples = allSamples(run);
        QCOMPARE(std::ssize(samples), rows.size());
        for (const Sample& sample : samples) {
            const QStringList cells = rows.takeFirst().trimmed().split(',');
            CHECK_NEAR(sample.t, cells[0].toDouble(), 1e-6);
            QCOMPARE(run.facts.names[sample.vehicle], cells[1].toStdString());
            CHECK_NEAR(sample.pos, (Vec3{cells[2].toDouble(), cells[3].toDouble(), cells[4].toDouble()}),
                       1e-3);
            CHECK_NEAR(wrapAngle(sample.heading - fromDegrees(cells[5].toDouble())), 0.0, 1e-4);
            CHECK_NEAR(sample.speedMps, cells[6].toDouble(), 1e-3);
            QCOMPARE(sample.edge.index(), cells[7].toUInt());
            QCOMPARE(std::string(rideStateName(sample.state)), cells[8].toStdString());
            CHECK_NEAR(sample.offsetM, cells[9].toDouble(), 1.1e-3);
            QCOMPARE(sample.payment.value_or(Payment()).charge, cells[11].toInt());
        }
    }

    void version2OpensWhole()
    {
        const QString path = m_folder.filePath("version_2.kerbrun");
        write(path, contentsOf(sourcePath("tests/storage/fixtures/version_2.kerbrun")));
        const Recording run = readRun(path);
        Database tables(path);
        QCOMPARE(tables.value("PRAGMA user_version"), "2");
        QCOMPARE(std::to_string(run.facts.rides.size()), tables.value("SELECT count(*) FROM rides"));
        QCOMPARE(std::to_string(run.incidents.size()), tables.value("SELECT count(*) FROM incidents"));
        QCOMPARE(std::to_string(allSamples(run).size()), tables.value("SELECT sum(samples) FROM chunks"));
        QVERIFY(!run.facts.rides.empty() && !run.incidents.empty());
    }

    void aRunSavedWhileItGoesOnReopensWithTheIncidentsThatItHad()
    {
        Town town = gridTown(3);
        town.set("driver.profile", "naive");
        town.set("review.offLaneM", "0.05");
        Recording live{.bake = town.baked(), .snapshot = true};
        Simulation simulation(live.bake, {.cabs = 8});
        RunStudy study(live.bake, simulation.names());
        ChunkPacker packer;
        const QString path = m_folder.filePath("live.kerbrun");
        for (int untilS = 5; untilS < 60; untilS += 5) {
            while (simulation.time() < untilS) {
                simulation.step();
            }
            const std::vector<Sample> samples = simulation.takeSamples();
            study.add(samples);
            QVERIFY(packer.add(samples).empty());
            live.chunks = {*packer.rest()};
            live.facts = factsOf(simulation, "");
            const std::vector<Incident> seen = study.report(live.facts).incidents;
            saveRun(path, live, seen);
            QVERIFY(
                std::ranges::equal(reviewRecording(readRun(path)).incidents, seen, {}, detailsOf, detailsOf));
        }
        QVERIFY(study.review().incidents().size() > 10);
    }

    void aLockedFileIsSaidToBeLocked()
    {
        const QString path = copied("locked.kerbrun");
        Database other(path);
        other.execute("BEGIN EXCLUSIVE");
        CHECK_CONTAINS(errorFrom(path), "locked.kerbrun: cannot be read: it is locked by another program");
    }

    void theDraftsOfKilledProgramsAreClearedButNotOneInUse()
    {
        const QDir folder(m_folder.filePath("drafts"));
        RunRecorder inUse(folder.filePath("a.kerbrun"), *m_bake, m_facts);
        for (const char* name :
             {"b.kerbrun.0123abcd.part", "b.kerbrun.0123abcd.part-journal", "b.kerbrun.part"}) {
            write(folder.filePath(name), "left");
        }
        saveRun(folder.filePath("c.kerbrun"), eastbound({{0, 1}}), {});
        inUse.finish({m_facts.rides, {}});
        QCOMPARE(folder.entryList(QDir::Files), (QStringList{"a.kerbrun", "b.kerbrun.part", "c.kerbrun"}));
    }

    void aRecordingThatIsCutShortOpensToItsLastChunk()
    {
        const QString path = m_folder.filePath("cut.kerbrun");
        RunRecorder recorder(path, *m_bake, m_facts);
        // 150 s of ten vehicles at 10 Hz, which fill two chunks of a minute.
        recorder.add(std::span(m_samples).first(15'000), {m_facts.rides, {}});
        const Recording run = readRun(path);
        QVERIFY(std::ranges::equal(allSamples(run), std::span(m_samples).first(12'000), keptWell));
        CHECK_CONTAINS(run.facts.notes.at(0), "not finished. It is whole up to 1:59.9");
    }

    void aChunkThatWasHalfWrittenIsRolledBack()
    {
        const QString path = copied("writing.kerbrun");
        const QString killed = m_folder.filePath("killed.kerbrun");
        Database writer(path);
        writer.execute("PRAGMA synchronous = OFF; PRAGMA cache_size = 1; BEGIN; DELETE FROM chunks;"
                       "INSERT INTO chunks VALUES (0, 0, 0, 1, zeroblob(900000))");
        write(killed, contentsOf(path));
        write(killed + "-journal", contentsOf(path + "-journal"));
        QVERIFY(contentsOf(killed) != contentsOf(m_path));
        QCOMPARE(allSamples(readRun(killed)).size(), m_samples.size());

        // Nor is that journal played into the next run of the same name.
        write(killed + "-journal", contentsOf(path + "-journal"));
        saveRun(killed, eastbound({{0, 1}}), {});
        QCOMPARE(allSamples(readRun(killed)).size(), 2U);
    }

    void aFailedStartOrSaveLeavesTheOldFile()
    {
        const QDir folder(m_folder.filePath("kept"));
        folder.mkpath(".");
        const QString path = folder.filePath("old.kerbrun");
        write(path, "old");
        RunRecorder(path, *m_bake, m_facts).add(std::span(m_samples).first(10), {m_facts.rides, {}});
        int chunks = 0;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, saveRun(path, readRun(m_path), {}, {.isCancelled = [&] { return ++chunks > 3; }}));
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(folder.entryList(QDir::Files), QStringList{"old.kerbrun"});
        QVERIFY_THROWS_EXCEPTION(InputError, RunRecorder(folder.path(), *m_bake, m_facts));
    }

    void whatIsNotARunIsRefusedByName()
    {
        const QString path = m_folder.filePath("other.kerbrun");
        CHECK_CONTAINS(errorFrom(path), "other.kerbrun: cannot be read: there is no such file");
        QVERIFY(!QFile::exists(path));
        write(path, "");
        CHECK_CONTAINS(errorFrom(path), "other.kerbrun: the file is empty");
        Database(path).execute("CREATE TABLE other (a)");
        CHECK_CONTAINS(errorFrom(path), "other.kerbrun: it is not a Kerbside run file");
        CHECK_CONTAINS(errorFrom(changedBy("PRAGMA user_version = 3")), "version 3, from a newer Kerbside");
        QVERIFY(isRunFile(copied("renamed.db")));
    }

    void damageIsNamed()
    {
        CHECK_CONTAINS(errorFrom(changedBy("DELETE FROM chunks WHERE id = 3")),
                       "damaged: row 3 of its chunks");
        CHECK_CONTAINS(errorFrom(changedBy("DELETE FROM chunks WHERE id > 7")),
                       "damaged: row 8 of its chunks");
        CHECK_CONTAINS(errorFrom(changedBy("UPDATE chunks SET data = substr(data, 1, 99) WHERE id = 1")),
                       "changed.kerbrun: samples from 60 s to 119.9 s: the run file is damaged");
        CHECK_CONTAINS(errorFrom(changedBy("UPDATE town SET data = x'00'")), "damaged: its town");
        CHECK_CONTAINS(errorFrom(changedBy("DROP TABLE rides")), "damaged: no such table: rides");
        CHECK_CONTAINS(errorFrom(changedBy("UPDATE rides SET vehicle = 99")), "damaged: row 0 of its rides");
        const QString cut = m_folder.filePath("half.kerbrun");
        write(cut, contentsOf(m_path).left(QFileInfo(m_path).size() / 2));
        CHECK_CONTAINS(errorFrom(cut), "half.kerbrun: the run file is damaged");
    }

    void aChangeToAnyTableIsNamed()
    {
        const std::map<std::string, std::string> changes{
            {"run", "UPDATE run SET gave_speeds = 0"},
            {"settings", "UPDATE settings SET value = '9' WHERE key = 'review.stallS'"},
            {"notes", "INSERT INTO notes VALUES (1, 'a note')"},
            {"vehicles", "UPDATE vehicles SET role = 'bus' WHERE id = 2"},
            {"chunks", "UPDATE chunks SET to_s = 59 WHERE id = 0"},
            {"rides", "PRAGMA user_version = 1; DELETE FROM rides WHERE id = 1"}};
        for (const auto& [table, sql] : changes) {
            CHECK_CONTAINS(errorFrom(changedBy(sql)), "damaged: its " + table + " table does not match");
        }
    }

    void aFlippedBitIsRefusedOrChangesNothing()
    {
        // Few samples, so that most of the file is the tables around them.
        Recording little = eastbound({{0, 1}, {0, 1}});
        little.facts.notes = {"A note"};
        for (std::size_t ride = 0; ride < 80; ++ride) {
            little.facts.rides.add(
                {.quote = 750, .requestedAt = 0.5, .vehicle = VehicleId(ride % 2), .charge = 800});
        }
        const Incident incident{"overlap", VehicleId(1), 0.25, 0.75, {1, 2, 3},
                                {4, 5, 6}, EdgeId(2),    0.5,  "m"};
        const QString path = m_folder.filePath("flipped.kerbrun");
        saveRun(path, little, std::vector(30, incident));
        const Recording original = readRun(path);
        const QByteArray whole = contentsOf(path);
        std::mt19937 random(1);
        int refused = 0;
        for (int trial = 0; trial < 1500;) {
            const auto at = static_cast<qsizetype>(random() % static_cast<std::size_t>(whole.size()));
            // Long runs of zeros are the unused parts of SQLite's pages.
            if (whole.mid(at, 12) == QByteArray(12, '\0')) {
                continue;
            }
            ++trial;
            QByteArray bytes = whole;
            bytes[at] = static_cast<char>(bytes[at] ^ (1 << (random() % 8)));
            write(path, bytes);
            if (errorFrom(path) == "no error") {
                QVERIFY2(sameRun(readRun(path), original), qPrintable(QString::number(at)));
            } else {
                ++refused;
            }
        }
        QVERIFY(refused > 1000);
    }

    void itSaysHowTheTownHasChanged()
    {
        const Bake& ranOn = *m_bake;
        Town town = gridTown(4);
        town.set("fleet.requestsPerCabHour", "30");
        town.set("fleet.patrols", "1");
        town.set("review.stallS", "5");
        QVERIFY(runDifferences(*readRun(m_path).bake, *town.baked()).empty());
        town.set("fare.base", "300");
        CHECK_CONTAINS(runDifferences(ranOn, *town.baked()).at(0), "fare.base was 250 and is now 300.");
        town.door("1 New Street", {50, 5, 0});
        CHECK_CONTAINS(runDifferences(ranOn, *town.baked()).at(0), "other stops");
        town.road({{0, 0, 0}, {-80, 0, 0}});
        CHECK_CONTAINS(runDifferences(ranOn, *town.baked()).at(0), "other roads");

        const Settings judged = withReviewSettings(m_bake, town.project.settings)->settings;
        QCOMPARE(judged.review.stallS, 5.0);
        QCOMPARE(judged.fare.tariff.base, 250);
    }

    void everySampleIsFoundAtItsMoment()
    {
        const Recording run = readRun(m_path);
        Replay replay;
        for (const std::size_t moment : {5999, 0, 600, 599, 3333}) {
            const std::span given = std::span(m_samples).subspan(moment * 10, 10);
            const std::vector<Sample> found = replay.at(run, given.front().t);
            QCOMPARE(found.size(), 10U);
            for (const Sample& sample : given) {
                CHECK_NEAR(found[sample.vehicle.index()].pos, sample.pos, 1e-3);
            }
        }
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "run_test.moc"
