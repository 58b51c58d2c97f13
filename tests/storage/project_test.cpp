// Project files: their text, and how they are saved.
#include "app/storage/project_file.h"
#include "core/base/input_error.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/town.h"

#include <QTemporaryDir>

using namespace kerbside;
using namespace kerbside::test;

namespace {

SavedWork fixture()
{
    return openWork({sourcePath("tests/storage/fixtures/version_1.kerbside")});
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString written(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error(file.errorString().toStdString());
    }
    return path;
}

template <class Action>
std::string errorFrom(const Action& action)
{
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void version1OpensWhole()
    {
        const SavedWork saved = fixture();
        QCOMPARE(saved.work.project.edits.size(), 11U);
        const auto baked = bake(readLevels(saved.work), saved.work.project);
        QVERIFY(problemsWith(*baked, "orphaned-edit").empty());
        QCOMPARE(baked->problemCount(Severity::Error), 0U);
        QCOMPARE(baked->ignored.size(), 1U);
        QCOMPARE(baked->stops->served, 3U);
        QCOMPARE(baked->stops->stands.size(), 1U);
        CHECK_NEAR(verdictOf(*baked, "d1").stop->pos, Vec3(70, 1.8, 0), 0.01);
        CHECK_NEAR(verdictOf(*baked, "The Crown").stop->pos, Vec3(60, -1.8, 0), 0.01);
    }

    void junctionsLaneLinksRanksAndBusRoutesAreWrittenAsTheyWereRead()
    {
        const SavedWork saved = openWork({sourcePath("tests/storage/fixtures/version_2_streets.kerbside")});
        QCOMPARE(projectBytes(saved.work, saved.path), saved.bytes);
        const auto baked = bake(readLevels(saved.work), saved.work.project);
        QCOMPARE(baked->graph->signalSets[SignalId(0)].plan.cycleS(), 62.0);
        QCOMPARE(baked->stops->stands.at(0).name, "Station");
    }

    void pathsAreRelativeToTheProject()
    {
        Work work{{m_folder.filePath("levels/town.json")}};
        const SavedWork saved = saveWork(work, m_folder.filePath("design/a.kerbside"));
        CHECK_CONTAINS(saved.bytes.toStdString(), "\"../levels/town.json\"");
        QVERIFY(openWork({saved.path}).work == work);
    }

    void oneEditChangesOneLine()
    {
        SavedWork saved = openWork({sourcePath("tests/storage/fixtures/version_2.kerbside")});
        std::get<RoadEdit>(saved.work.project.edits[0].what).change.speedMph = 15;
        const QList<QByteArray> before = saved.bytes.split('\n');
        QList<QByteArray> after = projectBytes(saved.work, saved.path).split('\n');
        after.removeIf([&before](const QByteArray& line) { return before.contains(line); });
        QCOMPARE(after.size(), 1);
    }

    void aFileAsOtherEditorsSaveItReadsTheSame()
    {
        const SavedWork saved = fixture();
        const QString text =
            QString::fromUtf8(saved.bytes).replace("\n", "\r\n").replace("art/top", "art\\\\top");
        const QByteArray utf16 =
            QByteArray("\xff\xfe") + QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2);
        QVERIFY(workFromBytes("\xef\xbb\xbf" + text.toUtf8(), saved.path) == saved.work);
        QVERIFY(workFromBytes(utf16, saved.path) == saved.work);
    }

    void aDamagedFileNamesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto with = [](const char* from, const char* to) { return fixture().bytes.replace(from, to); };
        QTest::newRow("empty") << QByteArray() << "the file is empty";
        QTest::newRow("cut short") << fixture().bytes.left(60) << "line 4: the file ends too soon";
        QTest::newRow("foreign") << QByteArray("[1, 2]") << "not a Kerbside project";
        QTest::newRow("deep") << QByteArray(200'000, '[') << "the file ends too soon";
        QTest::newRow("merge") << with("\n  \"edits", "\n<<<<<<< HEAD\n  \"edits")
                               << "line 12: the file has an unresolved merge";
        QTest::newRow("last comma") << with("\"needed\"", "\"needed\",")
                                    << "line 11: there is a comma after the last";
        QTest::newRow("no comma") << with("[303, 0, 0]},", "[303, 0, 0]}") << "line 16: a comma is missing";
        QTest::newRow("comment") << with("  \"edits", "  // Ours\n  \"edits")
                                 << "line 12: the file cannot hold comments";
        QTest::newRow("NaN") << with("0.5", "NaN") << "line 7: this is not valid JSON, at \"NaN";
        QTest::newRow("twice") << with("rules.uTurns", "fare.minimum\": 5, \"rules.uTurns")
                               << "\"fare.minimum\" is given twice";
        QTest::newRow("newer") << with("\"version\": 1", "\"version\": 7")
                               << "version 7, from a newer Kerbside";
        QTest::newRow("kind") << with("\"weld\"", "\"bridge\"") << "edits[2].edit: expected road or";
        QTest::newRow("key") << with("\"widthM\"", "\"width\"") << "edits[0]: the key \"width\" is not known";
        QTest::newRow("range") << with("\"widthM\": 7", "\"widthM\": 700")
                               << "edits[0]: a road's width must be";
        QTest::newRow("position") << with("[303, 0, 0]", "[303, 0]")
                                  << "edits[2].target: expected a list of 3";
        QTest::newRow("huge") << with("[303, 0, 0]", "[1e300, 0, 0]")
                              << "edits[2].target[0]: expected a number";
        QTest::newRow("id") << with("edit-02", "edit-01") << "edits[1]: expected an id that no other";
        QTest::newRow("setting") << with("fare.minimum", "fare.minimun") << "settings: there is no setting";
    }

    void aDamagedFileNamesThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const std::string error =
            errorFrom([&] { openWork({written(m_folder.filePath("bad.kerbside"), bytes)}); });
        CHECK_CONTAINS(error, "bad.kerbside: ");
        CHECK_CONTAINS(error, message.toStdString());
    }

    void aNewerProjectIsNeverOverwritten()
    {
        const QByteArray newer = fixture().bytes.replace("\"version\": 1", "\"version\": 3");
        const QString path = written(m_folder.filePath("newer.kerbside"), newer);
        CHECK_CONTAINS(errorFrom([&] { saveWork(fixture().work, path); }), "newer Kerbside");
        QCOMPARE(contentsOf(path), newer);
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
