// The copies that outlive a crash, and how they are merged into work that has moved on since.
#include "app/storage/recovery.h"
#include "core/base/input_error.h"
#include "core/runtime/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QTemporaryDir>

#if __has_include(<sys/resource.h>)
#include "app/storage/safe_file.h"

#include <sys/resource.h>
#endif

using namespace kerbside;
using namespace kerbside::test;

namespace {

Edit door(const std::string& id, const std::string& address = "1 High Street")
{
    return {id, AddedPlace{{0, 0, 0}, address}};
}

Work workWith(Edits edits, SettingValues settings = {})
{
    return {{QDir::root().filePath("games/town.level.json")}, {std::move(settings), std::move(edits)}};
}

RestoredWork restored(const Work& base, const Work& current, const Work& lost,
                      ConflictWinner winner = ConflictWinner::Ours)
{
    return restoreLostWork(current, {.work = lost, .base = base}, winner);
}

/// Adds, changes and removes doors and settings whose names start with `owner`.
Work changedAtRandom(Work work, char owner, std::uint64_t seed)
{
    Random random(seed);
    for (int step = 0; step < 12; ++step) {
        const std::string name = owner + std::to_string(random.below(6));
        std::erase_if(work.project.edits, [&name](const Edit& edit) { return edit.id == name; });
        work.project.settings.erase(name);
        if (random.fraction() < 0.6) {
            work.project.edits.push_back(door(name, std::to_string(random.below(100))));
            work.project.settings[name] = std::to_string(random.below(100));
        }
    }
    return work;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    LostWork fixture(const QString& name) const
    {
        QFile::copy(sourcePath("tests/storage/fixtures/" + name), m_folder->filePath(name));
        return Recovery(m_folder->path()).lost().at(0);
    }

private slots:
    void init() { m_folder.emplace(); }

    void aCopyIsOfferedOnlyOnceItsEditorHasGone()
    {
        const Work saved = workWith({door("a")});
        const Work unsaved = workWith({door("a"), door("b", "\n--- as last saved ---\n")});
        const Recovery later(m_folder->path());
        {
            Recovery killed(m_folder->path());
            killed.keep(unsaved, {.path = "/games/my town.kerbside", .work = saved});
            QVERIFY(later.lost().empty());
            Recovery tidy(m_folder->path());
            tidy.keep(unsaved, {.work = saved});
            tidy.discard();
        }
        const std::vector<LostWork> lost = later.lost();
        QCOMPARE(lost.size(), 1U);
        QCOMPARE(lost[0].path, "/games/my town.kerbside");
        QVERIFY(lost[0].work == unsaved && lost[0].base == saved);
    }

    void changesToDifferentThingsAreAllKept()
    {
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const Work base = changedAtRandom(changedAtRandom(workWith({}), 'a', seed), 'b', seed + 1000);
            const Work current = changedAtRandom(base, 'a', seed + 2000);
            const Work lost = changedAtRandom(base, 'b', seed + 3000);
            const Project both = changedAtRandom(current, 'b', seed + 3000).project;
            const RestoredWork result = restored(base, current, lost);
            QVERIFY(result.conflicts.empty());
            QVERIFY(result.work.project.settings == both.settings);
            QVERIFY(std::ranges::is_permutation(result.work.project.edits, both.edits));
            QVERIFY(restored(base, base, lost).work == lost);
            QVERIFY(restored(base, result.work, lost).work == result.work);
        }
    }

    void newerEditsComeLastAndSoWin()
    {
        const Work result = restored(workWith({door("old")}), workWith({door("old"), door("newer")}),
                                     workWith({door("old"), door("lost")}))
                                .work;
        QVERIFY(result == workWith({door("old"), door("lost"), door("newer")}));
    }

    void aConflictIsNamedAndGoesToTheChosenSide()
    {
        const Work base = workWith({door("a")}, {{"fare.base", "250"}});
        const Work current = workWith({door("a", "9 High Street")}, {{"fare.base", "350"}});
        const Work lost = workWith({}, {{"fare.base", "300"}});
        const RestoredWork result = restored(base, current, lost);
        QVERIFY(result.work == current);
        QCOMPARE(result.conflicts.size(), 2U);
        QCOMPARE(result.conflicts[0], "fare.base set to 300");
        CHECK_CONTAINS(result.conflicts[1], "9 High Street");
        QVERIFY(restored(base, current, lost, ConflictWinner::Theirs).work == lost);
    }

    void aLevelThatWasAddedComesBackWithItsImportSettings()
    {
        const Work base = workWith({});
        Work lost = workWith({door("a")}, {{"import.frame", "unreal"}, {"fare.base", "300"}});
        lost.levels << QDir::root().filePath("games/doors.csv");
        const Work opened = workToRestoreInto(base, {.work = lost, .base = base});
        QVERIFY(opened == (Work{lost.levels, {{{"import.frame", "unreal"}}}}));
        QVERIFY(restored(base, opened, lost).work == lost);
    }

    void workWhoseProjectHasGoneComesBackWhole()
    {
        LostWork lost{.path = m_folder->filePath("gone.kerbside"),
                      .work = workWith({door("saved"), door("unsaved")}),
                      .base = workWith({door("saved")})};
        const SavedWork nameless = openProjectOf(lost);
        QVERIFY(nameless.path.isEmpty());
        QVERIFY(restoreLostWork(nameless.work, lost, ConflictWinner::Ours).work == lost.work);
    }

    void aVersion1CopyAddsItsEditsAndAsksBeforeRemovingAny()
    {
        const LostWork lost = fixture("version_1.unsaved");
        QCOMPARE(lost.path, "/games/my town.kerbside");
        const Edit weld{"edit-01", Weld{{300, 0, 0}, {303, 0, 0}}};
        const RestoredWork result = restoreLostWork(workWith({door("newer")}), lost, ConflictWinner::Ours);
        QVERIFY(result.work == workWith({weld, door("newer")}, {{"fare.base", "300"}}));
        QCOMPARE(result.conflicts.size(), 1U);
        CHECK_CONTAINS(result.conflicts[0], "removal of");
    }

    void aVersion2CopyHasItsBase()
    {
        const LostWork lost = fixture("version_2.unsaved");
        QCOMPARE(lost.damage, "");
        QCOMPARE(lost.work.project.edits.size(), 1U);
        QVERIFY(lost.base && lost.base->project.edits.empty());
    }

    void anyDamageToACopyIsReported()
    {
        Recovery(m_folder->path()).keep(workWith({door("a")}), {.path = "/a.kerbside", .work = workWith({})});
        const Recovery later(m_folder->path());
        QFile file(later.lost().at(0).copy);
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        const QByteArray whole = file.readAll();
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(flipped[at] ^ 0x10);
            for (const QByteArray& bytes : {flipped, whole.left(at)}) {
                QVERIFY(file.resize(0) && file.seek(0) && file.write(bytes) == bytes.size());
                CHECK_CONTAINS(later.lost().at(0).damage, ".unsaved: ");
            }
        }
    }

    void aFullDiskKeepsTheLastCopy()
    {
#if __has_include(<sys/resource.h>)
        const Work little = workWith({door("a")});
        {
            Recovery recovery(m_folder->path());
            recovery.keep(little, {.work = workWith({})});
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit full{50'000, usual.rlim_max};
            reportFileSizeLimit();
            setrlimit(RLIMIT_FSIZE, &full);
            const auto lift = qScopeGuard([&usual] { setrlimit(RLIMIT_FSIZE, &usual); });
            QVERIFY_THROWS_EXCEPTION(InputError,
                                     recovery.keep(workWith(Edits(2000, door("a"))), {.work = little}));
        }
        QVERIFY(Recovery(m_folder->path()).lost().at(0).work == little);
#else
        QSKIP("this system has no limit on file size to stand in for a full disk");
#endif
    }
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "recovery_test.moc"
