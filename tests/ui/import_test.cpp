// The import preview: opening, adding and pasting levels, and the choices of how they are read.
#include "app/editor/document/project_files.h"
#include "tests/ui/designer.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QQuickWindow>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

namespace {

QByteArray actor(const QByteArray& name, const QByteArray& component, const QByteArray& value,
                 const QByteArray& tag)
{
    return "Begin Actor Class=/Script/Engine.Actor Name=" + name + "\nBegin Object Class=/Script/Engine." +
           component + " Name=\"Root\"\n" + value + "\nEnd Object\nRootComponent=\"Root\"\nTags(0)=\"" + tag +
           "\"\nEnd Actor\n";
}

QByteArray spline(const QByteArray& name, int endX, const QByteArray& tag)
{
    return actor(
        name, "SplineComponent",
        "SplineCurves=(Position=(Points=((),(InVal=1,OutVal=(X=" + QByteArray::number(endX) + ")))))", tag);
}

/// A street that runs east for `length` units, with a house 50 m along it, in a studio's own tags.
QByteArray copiedActors(int length = 20000, const QByteArray& more = {})
{
    return "Begin Map\nBegin Level\n" + spline("Street", length, "Street_Quay_Road") +
           actor("House", "SceneComponent", "RelativeLocation=(X=5000,Y=-600)", "Door:4 Quay Road") + more +
           "End Level\nEnd Map\n";
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

    Document& document() { return *designer->editor().document(); }
    std::string setting(const std::string& key) { return document().project().settings.at(key); }
    QDir folder() { return QFileInfo(designer->write("any", "")).dir(); }

    void paste(const QByteArray& text)
    {
        QGuiApplication::clipboard()->setText(text);
        designer->press(QKeySequence::Paste);
    }

    void saveAndReopen()
    {
        document().files()->saveAs(folder().filePath("quay"));
        designer->comeBackLater();
        designer->drop(folder().filePath("quay.kerbside"));
        QVERIFY(!designer->sees("acceptImport"));
    }

private slots:
    void init()
    {
        designer = std::make_unique<Designer>();
        designer->startWithHamlet();
    }

    void cleanup() { designer.reset(); }

    void thePreviewCountsAndSaysWhatIsLeftOut()
    {
        const Bake* before = &designer->bake();
        designer->drop(designer->write("town.txt", copiedActors(20000, spline("Fence", 900, "Road:no"))));
        QCOMPARE(designer->reads("importFormat0"), "Unreal T3D");
        QCOMPARE(designer->reads("imported:Roads"), "1");
        QCOMPARE(designer->reads("imported:Addresses"), "0");
        QCOMPARE(designer->shows("importNotesRow0", "title"), "1 spline left out");
        QCOMPARE(designer->shows("importNotesRow0", "detail"), "Not tagged as a road: Fence");
        QVERIFY(!designer->control("import.frame:choice").isEnabled());
        designer->press(Qt::Key_Escape);
        QVERIFY(!designer->sees("acceptImport"));
        QCOMPARE(&designer->bake(), before);
    }

    void tagsAndTheDrivingSideAreKeptInTheProject()
    {
        designer->drop(designer->write("town.t3d", copiedActors()));
        designer->choose("tag:Street_*", "Road:$1");
        designer->choose("tag:Door:*", "Address:$1");
        designer->choose("rules.driveOn:choice", "right");
        QCOMPARE(designer->reads("imported:With a stop"), "1");
        if (const QString pictures = qEnvironmentVariable("KERBSIDE_SCREENSHOTS"); !pictures.isEmpty()) {
            QVERIFY(designer->looks().save(pictures + "/import.png"));
        }
        designer->click("acceptImport");
        QVERIFY(document().files()->modified());
        saveAndReopen();
        QCOMPARE(setting("import.tags"), "Street_*=Road:$1; Door:*=Address:$1");
        QCOMPARE(designer->bake().level->roads[RoadId(0)].name, "Quay Road");
        QCOMPARE(designer->bake().level->places[PlaceId(0)].address, "4 Quay Road");
        QVERIFY(designer->bake().settings.rules.driveOn == Side::Right);
    }

    void anOddSizePromptsAQuestionAboutUnits_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("across");
        QTest::addColumn<QString>("unitM");
        QTest::newRow("metres in Unreal") << copiedActors(2000) << "20 m"
                                          << "1";
        QTest::newRow("centimetres in a table") << QByteArray("road,x,y\nA,0,0\nA,200000,0\n") << "200 km"
                                                << "0.01";
    }

    void anOddSizePromptsAQuestionAboutUnits()
    {
        QFETCH(const QByteArray, contents);
        QFETCH(const QString, across);
        QFETCH(const QString, unitM);
        designer->drop(designer->write("town", contents));
        CHECK_CONTAINS(designer->reads("unitQuestion").toStdString(), across.toStdString());
        CHECK_CONTAINS(designer->reads("unit:" + unitM).toStdString(), "2.00 km");
        designer->click("unit:" + unitM);
        QVERIFY(!designer->sees("unitQuestion"));
        designer->click("acceptImport");
        CHECK_NEAR(levelBounds(*designer->bake().level).size().x, 2000.0, 0.01);
    }

    void aTableInAnotherLanguageIsMappedAndAddedAsOneStep()
    {
        designer->drop(designer->write("huizen.csv", "Huizen\nHuis;Oost;Noord\n7 High Street;2500,5;-600\n"));
        QVERIFY(designer->sees("importError"));
        designer->click("joinTown");
        designer->choose("column:Oost", "x");
        designer->choose("column:Noord", "y");
        designer->choose("column:Huis", "address");
        QCOMPARE(designer->reads("imported:Addresses"), "4");
        designer->click("acceptImport");
        QCOMPARE(designer->bake().addressCount(), 4U);
        CHECK_NEAR(designer->bake().level->places[PlaceId(3)].pos.x, 25.005, 1e-9);
        CHECK_NEAR(designer->bake().level->places[PlaceId(3)].pos.y, 6.0, 1e-9);

        QCOMPARE(document().undoText(), "Add huizen.csv");
        designer->press(QKeySequence::Undo);
        QCOMPARE(designer->bake().addressCount(), 3U);
        QVERIFY(!document().files()->modified());
        designer->click("redo");
        saveAndReopen();
        QCOMPARE(designer->bake().addressCount(), 4U);
    }

    void aTableInCyrillicIsReadOnceItsEncodingIsNamed()
    {
        designer->drop(designer->write("roads.csv", "road,x,y\n\xcc\xe8\xf0\xe0,0,0\n,200,0\n"));
        designer->enter("import.encoding:field", "Windows-1251");
        designer->click("acceptImport");
        QCOMPARE(designer->bake().level->roads[RoadId(0)].name, "Мира");
    }

    void aTypedValueIsCheckedAndDoesNotCloseThePreview()
    {
        designer->press(QKeySequence("Ctrl+I"));
        designer->enter("import.unitM:field", "furlong");
        CHECK_CONTAINS(designer->reads("importError").toStdString(), "import.unitM");
        designer->enter("import.unitM:field", "0.02");
        CHECK_CONTAINS(designer->reads("imported:Size").toStdString(), "400 m by");
        designer->press(Qt::Key_Return);
        QCOMPARE(setting("import.unitM"), "0.02");
        designer->press(QKeySequence("Ctrl+I"));
        designer->enter("import.unitM:field", "0");
        designer->click("acceptImport");
        QVERIFY(document().project() == Project());
    }

    void pastedActorsAreSavedBesideTheProject()
    {
        designer->startWith(Document::samplePaths().front());
        paste(copiedActors());
        designer->press(Qt::Key_Return);
        QCOMPARE(designer->bake().level->roads.size(), 1U);
        QVERIFY(document().files()->modified());
        const QString kept = document().work().levels.front();
        designer->write("quay.pasted.t3d", "someone else's");
        saveAndReopen();
        QVERIFY(QFile::remove(kept));
        designer->click("bake");
        QVERIFY(!designer->sees("error"));
        QCOMPARE(document().work().levels, QStringList{folder().filePath("quay-2.pasted.t3d")});
        QVERIFY(!document().files()->modified());
    }

    void aSecondPasteReplacesTheFirstAndKeepsTheEdits()
    {
        paste(copiedActors());
        designer->click("joinTown");
        designer->click("acceptImport");
        designer->clickAt({100, 0});
        designer->enter("edit:speed:field", "12");
        const Project edited = document().project();
        QCOMPARE(edited.edits.size(), 1U);
        paste(copiedActors(30000));
        QCOMPARE(designer->reads("imported:Roads"), "2");
        designer->click("removeImportFile0");
        designer->click("acceptImport");
        CHECK_NEAR(levelBounds(*designer->bake().level).size().x, 300.0, 0.01);
        QVERIFY(document().project() == edited);
        QVERIFY(designer->bake().level->roads[RoadId(0)].speedMps.has_value());
    }

    void aPasteThatIsNoLevelLeavesNothingBehind()
    {
        paste("");
        CHECK_CONTAINS(designer->reads("error").toStdString(), "no text to paste");
        paste("Remember the milk");
        CHECK_CONTAINS(designer->reads("importError").toStdString(), "not a level");
        const QDir pasted = folder().filePath("settings/Kerbside tests/pasted");
        QVERIFY(!pasted.isEmpty());
        designer->click("cancelImport");
        QVERIFY(pasted.isEmpty());
        designer->click("search");
        paste("crown");
        QCOMPARE(designer->reads("search"), "crown");
    }

    void addressesAreGeneratedWhereThereAreNone()
    {
        QVERIFY(!designer->sees("generateAddresses"));
        designer->startWith(designer->write("bare.t3d", copiedActors()));
        designer->click("generateAddresses");
        // One every 40 m of two kerbs, each a little under 200 m long.
        QVERIFY(designer->bake().addressCount() >= 9 && designer->bake().addressCount() <= 10);
        QCOMPARE(designer->bake().stops->served, designer->bake().addressCount());
        designer->press(QKeySequence::Undo);
        QVERIFY(designer->sees("generateAddresses"));
    }
};

QTEST_MAIN(ImportTest)
#include "import_test.moc"
