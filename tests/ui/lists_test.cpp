// Search, the address table, the problems list, the history and the shortcut sheet.
#include "tests/ui/designer.h"

#include <QQuickItem>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

class ListsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

    /// One column of the address table, from the top.
    QString column(const QString& title)
    {
        QStringList cells;
        for (int row = 0; row < designer->shows("addresses", "count").toInt(); ++row) {
            cells.append(designer->reads(QString("addressRow%1:%2").arg(row).arg(title)));
        }
        return cells.join('|');
    }

    /// Its row, or -1.
    int problem(const std::string& code)
    {
        const std::vector<Problem>& problems = designer->bake().problems;
        const auto found = std::ranges::find(problems, code, &Problem::code);
        return found == problems.end() ? -1 : static_cast<int>(found - problems.begin());
    }

    void chooseProblem(const std::string& code)
    {
        designer->click(QString("problemsRow%1").arg(problem(code)));
    }

    void fix(const std::string& code, const QString& label)
    {
        chooseProblem(code);
        designer->click("fix:" + label);
    }

    /// Disables the far door's stop, then takes that door out of the level.
    void orphanAnEdit()
    {
        fix("unserved", "Disable its stop");
        QByteArray level = hamlet();
        level.truncate(level.lastIndexOf(',', level.indexOf(R"({"id": "far")")));
        designer->write("hamlet.level.json", level + "]}");
        designer->press(QKeySequence("Ctrl+B"));
        chooseProblem("orphaned-edit");
    }

    const Edits& edits() { return designer->editor().document()->project().edits; }

private slots:
    void init()
    {
        designer = std::make_unique<Designer>();
        designer->startWithHamlet();
    }

    void cleanup() { designer.reset(); }

    void searchForgivesSlips()
    {
        const std::vector<std::pair<QString, QString>> finds{
            {"crwon", "The Crown"},     {"flyovr", "Flyover"},         {"lane mill", "Mill Lane"},
            {"fld 9", "9 Far Field"},   {"highstreet", "High Street"}, {"stret hihg 2", "2 High Street"},
            {"1 high st", "The Crown"}, {"fkyiver", "Flyover"}};
        for (const auto& [typed, title] : finds) {
            designer->enter("search", typed);
            QCOMPARE(designer->reads("inspectedTitle"), title);
        }
        designer->enter("search", "3 high street");
        QCOMPARE(designer->shows("places", "count"), "0");
    }

    void anExactMatchComesBeforeASlip()
    {
        designer->startWith(designer->write("hill.level.json", hamlet().replace("The Crown", "Hill House")));
        designer->enter("search", "mill");
        QCOMPARE(designer->shows("placesRow0", "title"), "Mill Lane");
        QCOMPARE(designer->shows("placesRow1", "title"), "Hill House");
    }

    void theTableSortsWithBlanksLast()
    {
        designer->startWith(
            designer->write("far.level.json", hamlet().replace("[14000, 600", "[14000, 900")));
        designer->click("addressesTab");
        QCOMPARE(column("Address"), "9 Far Field|1 High Street|2 High Street");
        QCOMPARE(column("Stops on"), "|High Street|High Street");
        QCOMPARE(column("Nudge"), "|0.40 m|0.40 m");
        // The kerb is 2.8 m from the centre line, and the doors are 6 m and 9 m from it.
        designer->click("column:Walk");
        QCOMPARE(column("Walk"), "3.2 m|6.2 m|");
        designer->click("column:Walk");
        QCOMPARE(column("Walk"), "6.2 m|3.2 m|");
    }

    void theTableFiltersByTextAndVerdict()
    {
        designer->click("addressesTab");
        designer->enter("addressFilter", "hihg");
        QCOMPARE(column("Verdict"), "Own street|Own street");
        QCOMPARE(designer->shows("addressesTab", "badge"), "2 of 3");
        designer->enter("addressFilter", " ");
        designer->choose("verdictFilter", "Unserved");
        QCOMPARE(column("Address"), "9 Far Field");
    }

    void theTableAndTheMapFollowEachOther()
    {
        designer->press(QKeySequence("Ctrl+Shift+T"));
        designer->clickAt({50, 6});
        QCOMPARE(designer->shows("addressRow1", "selected"), "true");
        designer->click("addressRow0");
        CHECK_NEAR(designer->view().centre, (Vec2{20, -120}), 0.01);
        designer->press(QKeySequence(Qt::Key_Down, Qt::Key_Down, Qt::Key_Return));
        QCOMPARE(designer->reads("inspectedTitle"), "2 High Street");
        QCOMPARE(designer->shows("addressRow1", "selected"), "false");
    }

    void aFixIsOneClickAndOneUndo()
    {
        fix("unserved", "Disable its stop");
        QCOMPARE(problem("unserved"), -1);
        designer->click("addressesTab");
        QCOMPARE(column("Verdict"), "Disabled|Own street|Own street");
        designer->press(QKeySequence::Undo);
        QVERIFY(edits().empty());
        QVERIFY(column("Verdict").startsWith("Unserved"));
    }

    void ignoringNeedsAReasonAndCanBeTakenBack()
    {
        chooseProblem("unserved");
        designer->enter("ignoreReason", " ");
        QCOMPARE(designer->shows("ignoreProblem", "enabled"), "false");
        QVERIFY(edits().empty());
        designer->enter("ignoreReason", "only a ruin");
        QCOMPARE(problem("unserved"), -1);
        designer->click("showIgnored");
        QCOMPARE(designer->shows("ignoredRow0", "detail"), "Ignored: only a ruin");
        designer->click("ignoredRow0");
        designer->click("restoreProblem");
        QVERIFY(problem("unserved") >= 0);
        QVERIFY(designer->sees("problemsRow0"));
    }

    void anOrphanIsReattachedByAClick()
    {
        orphanAnEdit();
        designer->click("fit");
        designer->click("reattach");
        designer->clickAt({30, 60});
        CHECK_CONTAINS(designer->reads("error").toStdString(), "no door");
        designer->clickAt({140, -6});
        QCOMPARE(problem("orphaned-edit"), -1);
        QVERIFY(designer->bake().stops->verdicts[PlaceId(1)].disabled);
        QCOMPARE(designer->editor().tools()->current(), 0);
    }

    void anOrphanCanBeLeftOrDeleted()
    {
        orphanAnEdit();
        designer->click("reattach");
        designer->press(Qt::Key_Escape);
        QCOMPARE(designer->editor().tools()->current(), 0);
        QCOMPARE(edits().size(), 1U);
        designer->click("fix:Delete the edit");
        QVERIFY(edits().empty());
    }

    void aStepOfHistoryIsOneClickAway()
    {
        fix("unserved", "Disable its stop");
        chooseProblem("island");
        designer->enter("ignoreReason", "scenery");
        designer->press(QKeySequence("Ctrl+Shift+H"));
        QCOMPARE(designer->shows("historyRow2", "title"), "Ignore island");
        designer->click("historyRow0");
        QVERIFY(edits().empty());
        QCOMPARE(designer->shows("historyRow1", "value"), "Undone");
        designer->press(QKeySequence(Qt::Key_Down, Qt::Key_Return));
        QCOMPARE(edits().size(), 1U);
        QCOMPARE(designer->shows("historyRow1", "marked"), "true");
        QCOMPARE(problem("unserved"), -1);
    }

    void theSheetListsCommandsAndTools()
    {
        designer->press(Qt::Key_F1);
        QCOMPARE(designer->reads("shortcut:Bake"), QKeySequence("Ctrl+B").toString(QKeySequence::NativeText));
        QCOMPARE(designer->reads("shortcut:Route probe"), "P");
        // Each of these is put in a menu by a different workspace.
        for (const QString command : {"Stop verdicts", "Repeat last export", "Ride along", "Next incident"}) {
            QVERIFY2(designer->sees("shortcut:" + command), qPrintable(command));
        }
        designer->press(Qt::Key_Escape);
        QVERIFY(!designer->sees("shortcutSheet"));
    }
};

QTEST_MAIN(ListsTest)
#include "lists_test.moc"
