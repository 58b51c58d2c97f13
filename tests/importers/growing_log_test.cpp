// Reading a log while it is being written.
#include "core/fleet/simulation.h"
#include "core/review/review.h"
#include "core/run/trace_csv.h"
#include "core/runtime/base/random.h"
#include "importers/logs/growing_log.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <QFile>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// A log, its writer and its reader.
struct Pipe {
    explicit Pipe(std::shared_ptr<const Bake> town) : bake(std::move(town)), log(path.toStdString(), bake) {}

    void write(const std::string& bytes, QIODevice::OpenMode mode = QIODevice::Append)
    {
        QFile file(path);
        QVERIFY(file.open(mode));
        file.write(QByteArray::fromStdString(bytes));
        file.close();
        log.catchUp(listener);
    }

    std::shared_ptr<const Bake> bake;
    QTemporaryDir folder;
    QString path = folder.filePath("game.log");
    GrowingLog log;
    std::vector<Sample> samples;
    int runs = 0;
    GrowingLog::Listener listener{[this](const LogFacts&, bool isNewRun) {
                                      samples.clear();
                                      runs += isNewRun ? 1 : 0;
                                  },
                                  [this](std::span<const Sample> more, const VehicleNames&) {
                                      samples.insert(samples.end(), more.begin(), more.end());
                                  }};
};

std::shared_ptr<const Bake> street()
{
    Town town;
    town.road({{0, 0, 0}, {1000, 0, 0}});
    return town.baked();
}

std::string row(double t, const std::string& name = "cab")
{
    return QString("KERBSIDE %1,%2,%3,1.4,0,0,5,0\n").arg(t).arg(name.c_str()).arg(50 + 5 * t).toStdString();
}

std::vector<Sample> drive(const std::shared_ptr<const Bake>& town, VehicleNames& names)
{
    Simulation simulation(town, {.cabs = 6});
    while (simulation.time() < 200) {
        simulation.step();
    }
    names = simulation.names();
    return simulation.takeSamples();
}

} // namespace

class GrowingLogTest : public QObject {
    Q_OBJECT

private slots:
    void aLogCutAnywhereReadsAsTheWholeOneDoes()
    {
        Pipe pipe(gridTown(3).baked());
        VehicleNames names;
        const std::vector<Sample> driven = drive(pipe.bake, names);
        const std::string text = std::string(traceHeader) +
                                 traceRows(driven, Frame::Metres, names, vehicleTypes(pipe.bake->settings));
        Random random(1);
        for (std::size_t at = 0; at < text.size();) {
            const std::string piece = text.substr(at, 1 + random.next() % (at < 500 ? 20 : 9000));
            pipe.write(piece);
            at += piece.size();
        }
        std::vector<Sample> whole;
        const GameLog log(pipe.path.toStdString(), pipe.bake);
        log.play(
            [&whole](std::span<const Sample> more) { whole.insert(whole.end(), more.begin(), more.end()); });
        QCOMPARE(pipe.runs, 1);
        QCOMPARE(whole.size(), driven.size());
        QVERIFY(std::ranges::equal(pipe.samples, whole, [](const Sample& one, const Sample& other) {
            return one.t == other.t && one.vehicle == other.vehicle && one.pos == other.pos &&
                   one.edge == other.edge;
        }));
        QCOMPARE(pipe.log.facts().rides.size(), log.facts().rides.size());
    }

    void barePositionsLagByUnderHalfASecondAndRaiseNothing()
    {
        Pipe pipe(gridTown(3).baked());
        VehicleNames names;
        pipe.write("t,vehicle,x,y,state\n");
        std::string rows;
        for (const Sample& sample : drive(pipe.bake, names)) {
            rows += QString("%1,%2,%3,%4,%5\n")
                        .arg(sample.t)
                        .arg(sample.vehicle.index())
                        .arg(sample.pos.x)
                        .arg(sample.pos.y)
                        .arg(static_cast<int>(sample.state))
                        .toStdString();
            if (sample.vehicle.index() + 1 == names.size()) {
                pipe.write(std::exchange(rows, {}));
                QVERIFY(sample.t < 1 || sample.t - pipe.samples.back().t < 0.5);
            }
        }
        Review review(pipe.bake, names, pipe.log.facts().evidence);
        review.add(pipe.samples);
        QCOMPARE(review.incidents().empty() ? "" : review.incidents().front().message, "");
    }

    void rowsThatComeLateArePutInOrder()
    {
        Pipe pipe(street());
        for (int second = 1; second <= 20; ++second) {
            pipe.write(row(second, "prompt"));
            pipe.write(row(second - 0.5, "tardy"));
        }
        pipe.log.flush(pipe.listener);
        QCOMPARE(pipe.samples.size(), 40U);
        QVERIFY(std::ranges::is_sorted(pipe.samples, {}, &Sample::t));
    }

    void aClockThatGoesBackIsANewRun()
    {
        Pipe pipe(street());
        pipe.write("Godot Engine\n" + row(30) + row(31));
        pipe.write(row(32) + row(0) + row(1));
        QCOMPARE(pipe.runs, 2);
        QCOMPARE(pipe.samples.size(), 2U);
        pipe.write(row(20));
        pipe.write(row(0, "renamed"));
        QCOMPARE(pipe.runs, 3);
        QCOMPARE(pipe.samples.size(), 1U);
    }

    void aLongerFileInItsPlaceIsANewRun()
    {
        Pipe pipe(street());
        pipe.write(row(0) + row(1));
        pipe.write(row(2, "bus") + row(3, "bus") + row(4, "bus"), QIODevice::WriteOnly);
        QCOMPARE(pipe.runs, 2);
        QCOMPARE(pipe.samples.size(), 3U);
        QVERIFY(QFile::remove(pipe.path));
        pipe.log.catchUp(pipe.listener);
        QCOMPARE(pipe.runs, 2);
    }

    void wideTextIsFollowedToo()
    {
        Pipe pipe(street());
        QStringEncoder encode(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (int second = 0; second < 5; ++second) {
            pipe.write(QByteArray(encode(QString::fromStdString(row(second)))).toStdString());
        }
        QCOMPARE(pipe.runs, 1);
        QCOMPARE(pipe.samples.size(), 5U);
    }
};

QTEST_GUILESS_MAIN(GrowingLogTest)
#include "growing_log_test.moc"
