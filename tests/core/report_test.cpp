// A run's charts, figures and report.
#include "core/report/html_report.h"
#include "core/report/report_csv.h"
#include "core/report/run_figures.h"
#include "core/report/svg.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <QXmlStreamReader>

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr const char* markup = "=<img src=x onerror=\"a('b')\">&amp;</title>";

/// One vehicle drives east along a street for 20 s at 5 m/s, and is `strayM` off its lane from 8 s to 12 s.
RunReport runWith(double strayM, const std::string& name = "car", double startT = 0)
{
    Town town;
    town.road({{0, 0, 0}, {300, 0, 0}}, name);
    const auto bake = town.baked();
    const LanePoint start = laneAt(*bake, {50, 1.4}, {1, 0});
    std::vector<Sample> samples;
    for (int tick = 0; tick <= 200; ++tick) {
        const Vec3 onLane = bake->graph->edges[start.edge].lane.at(start.alongM + tick * 0.5).pos;
        samples.push_back({.t = startT + tick / 10.0,
                           .vehicle = VehicleId(0),
                           .pos = onLane + Vec3{0, tick >= 80 && tick <= 120 ? strayM : 0, 0},
                           .speedMps = 5,
                           .edge = start.edge,
                           .state = tick < 150 ? RideState::Riding : RideState::Idle});
    }
    samples[150].payment = {1000, 1000};
    RunFacts facts{.title = name, .notes = {name}};
    facts.names.add(name);
    facts.rides.add({.requestedAt = startT, .vehicle = VehicleId(0), .pickedUpAt = startT + 7});
    RunStudy study(bake, facts.names);
    study.add(samples);
    study.finish();
    return study.report(facts);
}

FigureRow rowCalled(const std::vector<FigureRow>& rows, const std::string& name)
{
    const auto found = std::ranges::find(rows, name, &FigureRow::name);
    return found == rows.end() ? FigureRow() : *found;
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void noSpikeIsLostHoweverLongTheRun()
    {
        TimeSeries series;
        for (int tick = 0; tick < 400'000; ++tick) {
            series.add(tick / 10.0, tick == 123'457 ? 9 : (tick == 300'001 ? -4 : 1));
        }
        QVERIFY(series.extents().size() <= 40'000);
        const std::vector<Extent> columns = series.reduced({0, 40'000}, 100);
        QCOMPARE(columns.size(), 100U);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            QCOMPARE(columns[column].high, column == 30 ? 9.0F : 1.0F);
            QCOMPARE(columns[column].low, column == 75 ? -4.0F : 1.0F);
        }
    }

    void aZoomedChartReachesBothSides()
    {
        TimeSeries series;
        for (const double t : {0, 1, 2, 3, 4}) {
            series.add(t, t);
        }
        QVERIFY(series.reduced({1.5, 2.5}, 10) == (std::vector<Extent>{{1, 1, 1}, {2, 2, 2}, {3, 3, 3}}));
    }

    void aStripBreaksWhereAVehicleIsAway()
    {
        using enum RideState;
        StateStrips strips;
        for (const auto& [t, state] :
             {std::pair(0.0, Idle), {1, Idle}, {2, Riding}, {3, Riding}, {50, Riding}}) {
            const Sample sample{.t = t, .vehicle = VehicleId(1), .state = state};
            extendStrips(strips, {&sample, 1});
        }
        QVERIFY(strips[VehicleId(0)].empty());
        QVERIFY(strips[VehicleId(1)] ==
                (std::vector<StatePeriod>{{{0, 2}, Idle}, {{2, 3}, Riding}, {{50, 50}, Riding}}));
    }

    void eachChartReadsWhatHappened()
    {
        const RunReport run = runWith(3.5);
        const auto reading = [&run](RunChart chart, double t) {
            return readingAt(chart, run.bake->settings, run.series, t);
        };
        QCOMPARE(reading(RunChart::LaneError, 7.9), "0.000 m");
        QCOMPARE(reading(RunChart::LaneError, 8), "3.500 m");
        // 5 m/s where the limit is 20 mph, or 8.94 m/s.
        QCOMPARE(reading(RunChart::Speed, 1), "56%");
        QCOMPARE(reading(RunChart::Fares, 14), "");
        QCOMPARE(reading(RunChart::Fares, 16), "£10.00");
        QCOMPARE(reading(RunChart::Waits, 16), "7 s");
        const TimePlot plot = plotOf(RunChart::LaneError, run.bake->settings, run.series, {}, run.span, 5);
        QCOMPARE(plot.high, 4.0);
        QCOMPARE(plot.limits, std::vector{3.0});
        QCOMPARE(plotOf(RunChart::LaneError, run.bake->settings, run.series, {}, {0, 5}, 5).high, 0.05);
    }

    void clocksAreRoundAndCountFromARunsStartWhereItIsADate()
    {
        QCOMPARE(clockFace(59.96, 1), "1:00.0");
        QCOMPARE(clockFace(3845), "1:04:05");
        const std::vector<TimeTick> ticks = timeTicks({50, 190}, 0, 4);
        QCOMPARE(ticks.size(), 3U);
        QCOMPARE(ticks.front().label, "1:00");
        QCOMPARE(runWith(0, "car", 100).clock(108), "1:48.0");
        QCOMPARE(runWith(0, "car", 1.7e9).clock(1.7e9 + 8), "0:08.0");
    }

    void twoRunsFiguresSayWhichDidBetter()
    {
        const RunReport broken = runWith(3.5);
        const std::vector<FigureRow> rows = figureRows(runWith(0.2), &broken);
        QCOMPARE(rowCalled(rows, "Worst lane error").first, "0.200 m");
        QCOMPARE(rowCalled(rows, "Worst lane error").second, "3.500 m");
        QCOMPARE(rowCalled(rows, "Off lane").first, "0");
        QCOMPARE(rowCalled(rows, "Off lane").lead, FigureRow::Lead::First);
        QCOMPARE(rowCalled(rows, "Mean wait").lead, FigureRow::Lead::Neither);
        QCOMPARE(heatMap(broken)[StretchId(0)], heatClasses.back().rgb);
        QCOMPARE(heatMap(runWith(0.2))[StretchId(0)], heatClasses[1].rgb);
    }

    void theReportHoldsEverythingAndLoadsNothing()
    {
        const RunReport run = runWith(3.5);
        const std::string html = htmlReport(run, {}, {});
        for (const std::string& part :
             {run.incidents.at(0).message, run.incidents.at(0).cause, run.incidents.at(0).fix}) {
            CHECK_CONTAINS(html, markupText(part));
        }
        for (const char* part :
             {"<title>Map</title>", "Lane error, m", "href=\"#incident-1\"", "id=\"incident-1\""}) {
            CHECK_CONTAINS(html, part);
        }
        for (const char* loader : {"<script", "src=", "<link", "url(", "href=\"http"}) {
            QVERIFY2(html.find(loader) == std::string::npos, loader);
        }
    }

    void namesStayText()
    {
        const RunReport run = runWith(3.5, markup);
        const std::string html = htmlReport(run, {}, {}, &run);
        QVERIFY(html.find("<img") == std::string::npos);
        for (const std::string& svg : {mapSvg(run, 9), chartsSvg({run, run.series, run.span})}) {
            QXmlStreamReader xml(QByteArray::fromStdString(svg));
            xml.readNextStartElement();
            CHECK_CONTAINS(xml.readElementText(QXmlStreamReader::IncludeChildElements).toStdString(), markup);
            QVERIFY(!xml.hasError());
        }
        QCOMPARE(markupText("é\x01\xff"), "é\uFFFD\uFFFD");
        for (const std::string& csv : {incidentsCsv(run), edgesCsv(run), vehiclesCsv(run), ridesCsv(run)}) {
            CHECK_CONTAINS(csv, "\"'=<img src=x onerror=\"\"a('b')\"\">");
        }
    }

    void theChartsDataHasARowForEachMoment()
    {
        const std::string csv = seriesCsv(runWith(3.5).series);
        QCOMPARE(std::ranges::count(csv, '\n'), 202);
        CHECK_CONTAINS(csv, "t,laneErrorMMin,laneErrorMMax,heightMMin,heightMMax,");
        CHECK_CONTAINS(csv, "\n8,3.5,3.5,0,0,55.92");
    }
};

QTEST_APPLESS_MAIN(ReportTest)
#include "report_test.moc"
