// Saving, reopening, and the ways in which an edit could be lost.
#include "app/editor/document/project_files.h"
#include "core/editing/stop_editing.h"
#include "core/export/graph_json.h"
#include "tests/support/random_edits.h"
#include "tests/support/town.h"
#include "tests/ui/designer.h"

#include <QDir>
#include <QQuickWindow>

#if __has_include(<sys/resource.h>)
#include <csignal>
#include <sys/resource.h>
#endif

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

namespace {

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// All that a bake says.
std::string digestOf(const Bake& bake)
{
    std::string digest =
        graphJson(bake) + std::to_string(bake.fares.mean) + std::to_string(bake.ignored.size());
    for (const Problem& problem : bake.problems) {
        digest += problem.message;
    }
    return digest;
}

bool waitFor(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;
    QString level;
    QString project;

    Document& document() { return *designer->editor().document(); }
    ProjectFiles& files() { return *document().files(); }
    bool crownIsDisabled() { return verdictOf(designer->bake(), "crown").disabled; }

    void disableTheCrown()
    {
        document().apply("Disable", [](Project& it, const Bake& bake) {
            disableStop(it, bake, placeCalled(bake, "crown"));
        });
        designer->waitUntilSettled();
    }

    void saveAs(const QString& path) { files().saveAs(path); }

    bool hasRecoveryCopy()
    {
        const QDir settings = QFileInfo(level).dir().filePath("settings/Kerbside tests/recovery");
        return !settings.entryList({"*.unsaved"}).isEmpty();
    }

private slots:
    void init()
    {
        designer = std::make_unique<Designer>();
        level = designer->write("hamlet.level.json", hamlet());
        project = QFileInfo(level).dir().filePath("hamlet.kerbside");
        designer->startWith(level);
    }

    void cleanup() { designer.reset(); }

    void savedEditsComeBackFromTheRecentFiles()
    {
        disableTheCrown();
        CHECK_CONTAINS(designer->reads("changes").toStdString(), "1 stop lost");
        QVERIFY(designer->window().title().contains("•"));
        designer->press(QKeySequence::Save);
        designer->write("taken.kerbside", "theirs");
        designer->enter("savePath", "taken");
        QCOMPARE(designer->reads("saveAs"), "Replace");
        designer->enter("savePath", "hamlet");
        QCOMPARE(contentsOf(QFileInfo(level).dir().filePath("taken.kerbside")), "theirs");
        QCOMPARE(designer->window().title(), "hamlet.kerbside – Kerbside");

        designer->comeBackLater();
        designer->click("menu:&File");
        designer->click("menuItem:Open recent");
        designer->click("recent:0");
        QVERIFY(crownIsDisabled());
        QVERIFY(!designer->sees("recoveryOffer"));
    }

    void unsavedChangesAreAskedAbout()
    {
        saveAs(project);
        disableTheCrown();
        const QString other = designer->write("other.level.json", hamlet());
        designer->drop(other);
        designer->click("acceptImport");
        designer->click("keepEditing");
        designer->click("cancelImport");
        QVERIFY(crownIsDisabled());
        designer->press(QKeySequence("Ctrl+Q"));
        QVERIFY(designer->sees("unsavedQuestion"));
        designer->press(Qt::Key_Escape);

        designer->drop(other);
        designer->click("acceptImport");
        designer->click("saveChanges");
        QCOMPARE(document().title(), "other.level.json");
        QVERIFY(contentsOf(project).contains("crown"));

        disableTheCrown();
        designer->drop(level);
        designer->click("acceptImport");
        designer->click("discardChanges");
        QVERIFY(!crownIsDisabled() && !hasRecoveryCopy());
    }

    void editsAreOfferedBackAfterACrash()
    {
        saveAs(project);
        const QByteArray saved = contentsOf(project);
        disableTheCrown();
        QVERIFY(waitFor([this] { return hasRecoveryCopy(); }));
        // The question about unsaved changes is never answered.
        designer->comeBackLater();
        designer->startWith(project);
        QVERIFY(!crownIsDisabled());
        designer->click("restoreEdits");
        QVERIFY(crownIsDisabled() && files().modified() && !designer->sees("recoveryOffer"));
        QCOMPARE(contentsOf(project), saved);
        designer->press(QKeySequence::Save);
        QVERIFY(!hasRecoveryCopy());
    }

    void aChangedLevelIsReloadedAndTheHistoryStillWorks()
    {
        disableTheCrown();
        designer->write("hamlet.level.json", hamlet().left(150));
        QVERIFY(waitFor([this] { return !document().error().isEmpty(); }));
        QCOMPARE(designer->bake().addressCount(), 3U);

        designer->write("hamlet.level.json", hamlet().replace("The Crown", "The Anchor"));
        QVERIFY(waitFor([this] { return designer->bake().level->places[PlaceId(0)].name == "The Anchor"; }));
        QVERIFY(crownIsDisabled() && document().error().isEmpty());
        designer->press(QKeySequence::Undo);
        QVERIFY(!crownIsDisabled());
    }

    void aMovedLevelIsLocatedAgain()
    {
        disableTheCrown();
        saveAs(project);
        designer->comeBackLater();
        const QString moved = QFileInfo(level).dir().filePath("moved.level.json");
        QVERIFY(QFile::rename(level, moved));
        designer->startWith(project);
        designer->click("locateLevel");
        designer->typePath(moved);
        QVERIFY(document().hasTown() && crownIsDisabled());
        designer->press(QKeySequence::Save);
        QVERIFY(contentsOf(project).contains("\"moved.level.json\""));
    }

    void aSaveThatFailsKeepsTheFileAndTheWork()
    {
        saveAs(project);
        const QByteArray saved = contentsOf(project);
        disableTheCrown();
        saveAs(level + "/inside a file.kerbside");
        CHECK_CONTAINS(document().error().toStdString(), "Not saved");
#if __has_include(<sys/resource.h>)
        // A limit on the size of files stands in for a full disk.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{50, usual.rlim_max};
        document().dismissError();
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        files().save();
        setrlimit(RLIMIT_FSIZE, &usual);
        CHECK_CONTAINS(document().error().toStdString(), "hamlet.kerbside: cannot be written");
#endif
        QCOMPARE(contentsOf(project), saved);
        QVERIFY(crownIsDisabled() && files().modified());
    }

    void someoneElsesChangesAreNotOverwritten()
    {
        saveAs(project);
        const QByteArray theirs = contentsOf(project) + "\n";
        designer->write("hamlet.kerbside", theirs);
        disableTheCrown();
        designer->press(QKeySequence::Save);
        CHECK_CONTAINS(designer->reads("error").toStdString(), "changed by something else");
        QCOMPARE(contentsOf(project), theirs);
    }

    void aProjectOnTheSampleTownTakesItsLevelAlong()
    {
        document().openSample();
        designer->waitUntilSettled();
        saveAs(project);
        QCOMPARE(readLevels(openWork({project}).work)->places.size(), designer->bake().addressCount());
        QCOMPARE(contentsOf(level), hamlet());
    }

    void anySequenceOfEditsBakesAsItsSavedProjectDoes()
    {
        designer->window().hide();
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            designer->write("random.level.json", randomTown(seed).fileIn(Frame::Unreal).c_str());
            QByteArray original =
                R"({"format":"kerbside-project","version":1,"levels":["random.level.json"]})";
            const QString path = designer->write("random.kerbside", original);
            Document own;
            const auto settle = [&own] {
                return waitFor([&own] { return !own.busy(); }) && own.error().isEmpty();
            };
            own.open({path});
            Random random(seed);
            for (int step = 0; step < 80; ++step) {
                QVERIFY2(settle(), qPrintable(own.error()));
                own.files()->save();
                const Work saved = openWork({path}).work;
                QVERIFY(saved == own.work());
                QVERIFY(digestOf(*bake(readLevels(saved), saved.project)) == digestOf(*own.town()->bake));

                const double choice = random.fraction();
                if (choice < 0.75) {
                    own.apply("Edit",
                              [&random](Project& it, const Bake& bake) { editAtRandom(it, bake, random); });
                } else if (choice < 0.97) {
                    choice < 0.9 ? own.undo() : own.redo();
                } else {
                    original = contentsOf(path);
                    own.open({path});
                }
            }
            QVERIFY(settle() && own.project().edits.size() > 10);
            own.history().setIndex(0);
            own.files()->save();
            QCOMPARE(contentsOf(path), original);
        }
    }
};

QTEST_MAIN(ProjectTest)
#include "project_test.moc"
