// Saving, reopening, and the ways in which an edit could be lost.
#include "app/editor/document/project_files.h"
#include "app/editor/workspaces/fares/fares_workspace.h"
#include "app/editor/workspaces/review/review_workspace.h"
#include "core/editing/stop_editing.h"
#include "core/export/graph_json.h"
#include "core/project/edit_list.h"
#include "tests/support/random_edits.h"
#include "tests/support/town.h"
#include "tests/ui/designer.h"

#include <QDir>
#include <QLockFile>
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

    void addDoor(const std::string& address, double x)
    {
        document().apply("Add a door", [&](Project& it, const Bake&) {
            addEdit(it.edits, {.what = AddedPlace{{x, 6, 0}, address}});
        });
        designer->waitUntilSettled();
    }

    /// The question about unsaved changes is never answered.
    void crash()
    {
        if (!waitFor([this] { return hasRecoveryCopy(); })) {
            throw std::runtime_error("no recovery copy was made");
        }
        designer->comeBackLater();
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
        crash();
        designer->startWith(project);
        QVERIFY(!crownIsDisabled());
        designer->click("restoreEdits");
        QVERIFY(crownIsDisabled() && files().modified() && !designer->sees("recoveryOffer"));
        QCOMPARE(contentsOf(project), saved);
        designer->press(QKeySequence::Save);
        QVERIFY(!hasRecoveryCopy());
    }

    void restoringKeepsNewerSavedWorkAndIsOneUndoStep()
    {
        saveAs(project);
        addDoor("3 High Street", 20);
        crash();
        designer->startWith(project);
        addDoor("5 High Street", 70);
        designer->press(QKeySequence::Save);
        const Project newer = document().project();
        designer->click("restoreEdits");
        designer->press(QKeySequence::Save);
        QVERIFY(contentsOf(project).contains("3 High Street") &&
                contentsOf(project).contains("5 High Street"));
        QVERIFY(!designer->sees("recoveryOffer") && !hasRecoveryCopy());
        designer->press(QKeySequence::Undo);
        QVERIFY(document().project() == newer);
    }

    void restoringFromTheSampleTownKeepsAChangeOnDiskAndAsksAboutAConflict()
    {
        saveAs(project);
        document().apply("Set", [](Project& it, const Bake&) {
            it.settings = {{"fare.base", "300"}, {"fare.booking", "40"}};
        });
        crash();
        Work theirs = openWork({project}).work;
        theirs.project.settings = {{"fare.base", "350"}, {"fare.minimum", "900"}};
        saveWork(theirs, project);

        designer->startWith(Document::samplePaths().front());
        designer->click("restoreEdits");
        SettingValues expected{{"fare.base", "350"}, {"fare.booking", "40"}, {"fare.minimum", "900"}};
        QVERIFY(document().project().settings == expected);
        CHECK_CONTAINS(designer->reads("recoveryOffer").toStdString(), ": fare.base set to 300.");
        designer->click("restoreEdits");
        expected["fare.base"] = "300";
        QVERIFY(document().project().settings == expected && !designer->sees("recoveryOffer"));
        document().history().setIndex(0);
        QVERIFY(!files().modified());
    }

    void aDamagedRecoveryFileIsReported()
    {
        QFileInfo(level).dir().mkpath("settings/Kerbside tests/recovery");
        designer->write("settings/Kerbside tests/recovery/cut.unsaved", "/town.kerbside\n{\"format\": ");
        designer->startWith(level);
        CHECK_CONTAINS(designer->reads("recoveryOffer").toStdString(), "cut.unsaved: line 1");
        QVERIFY(!designer->sees("restoreEdits") && hasRecoveryCopy());
        designer->click("discardEdits");
        QVERIFY(!designer->sees("recoveryOffer") && !hasRecoveryCopy());
    }

    void nothingThatIsSavedReplacesAnInput()
    {
        const QByteArray rows = "t,vehicle,x,y,z\n0,a,1000,-140,0\n1,a,2000,-140,0\n2,a,3000,-140,0\n";
        const QString log = designer->write("game.csv", rows);
        designer->drop(log);
        RunSaver& saver = *designer->editor().workspace<ReviewWorkspace>().saver();
        for (const auto& [input, role] :
             {std::pair(level, "the level file"), {log, "the run being reviewed"}}) {
            saver.save(RunSaver::Samples, input);
            designer->waitUntilSettled();
            CHECK_CONTAINS(saver.job()->error().toStdString(), role);
        }
        QCOMPARE(contentsOf(level), hamlet());
        QCOMPARE(contentsOf(log), rows);

        const QString namedLikeAnExport = designer->write("town.geojson", hamlet());
        designer->startWith(namedLikeAnExport);
        Exporter& exporter = *designer->editor().workspace<FaresWorkspace>().exporter();
        exporter.exportTo("geojson", ".");
        designer->waitUntilSettled();
        CHECK_CONTAINS(exporter.property("report").toString().toStdString(), "would replace the level file");
        QCOMPARE(contentsOf(namedLikeAnExport), hamlet());
    }

    void quittingFinishesAQuickExportAndReportsASlowOneNextTime()
    {
        const QDir folder = QFileInfo(level).dir();
        // Another export holds this folder for as long as the test likes.
        folder.mkdir("slow");
        QLockFile other(folder.filePath("slow/.kerbside-export.lock"));
        QVERIFY(other.lock());
        for (const auto& [name, waitMs] : {std::pair("quick", patienceMs), {"slow", 100}}) {
            EditorWindow window;
            Document& own = *window.editor().document();
            own.open({level});
            QVERIFY(waitFor([&own] { return own.hasTown(); }));
            QCOMPARE(own.error(), "");
            window.editor().workspace<FaresWorkspace>().exporter()->exportTo("json", name);
            window.finishWriting(std::chrono::milliseconds(waitMs));
        }
        QVERIFY(folder.exists("quick/graph.json") && !folder.exists("slow/graph.json"));
        designer->comeBackLater();
        designer->startWith(level);
        CHECK_CONTAINS(designer->reads("error").toStdString(), "quit during an export of hamlet.level.json");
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
