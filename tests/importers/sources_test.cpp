#include "importers/common/unpack.h"
#include "tests/importers/files.h"
#include "tests/support/checks.h"

#include <QFile>
#include <bzlib.h>
#include <zlib.h>

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::string street(const std::string& name, const std::string& topKeys = "")
{
    return "{" + topKeys + R"("roads": [{"id": "a", "name": ")" + name +
           "\",\r\n\"points\": [[0, 0, 0], [10000, 0, 0]]}]}";
}

std::string gzipped(const std::string& text)
{
    const Folder folder;
    const std::string path = folder.write("packed", "");
    gzFile packed = gzopen(path.c_str(), "wb");
    gzwrite(packed, text.data(), static_cast<unsigned>(text.size()));
    gzclose(packed);
    QFile file(QString::fromStdString(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

std::string bzipped(std::string text)
{
    std::string packed(text.size() + 1000, '\0');
    auto size = static_cast<unsigned>(packed.size());
    BZ2_bzBuffToBuffCompress(packed.data(), &size, text.data(), static_cast<unsigned>(text.size()), 9, 0, 0);
    return packed.substr(0, size);
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingAndPackingGivesTheSameName()
    {
        const std::string name = "Caf\u00e9 d\u2019Or";
        const std::string text = street(name);
        for (const std::string& file :
             {text, "\xef\xbb\xbf" + text, asUtf16(text), asUtf16(text).substr(2), street("Caf\xe9 d\x92Or"),
              gzipped(text), bzipped(text), gzipped(text.substr(0, 9)) + gzipped(text.substr(9)),
              bzipped(text.substr(0, 9)) + bzipped(text.substr(9))}) {
            QCOMPARE(imported(file).roads[RoadId(0)].name, name);
        }
    }

    void aGuessedEncodingIsNoted()
    {
        CHECK_CONTAINS(problemsText(imported(street("Caf\xe9")), "encoding"), "Windows-1252");
    }

    void whatIsNotALevelIsRefusedWithTheCause()
    {
        const Folder folder;
        CHECK_CONTAINS(refusalOfFiles({folder.path() + "/absent.osm"}), "absent.osm: there is no such file");
        CHECK_CONTAINS(refusalOfFiles({folder.path()}), "this is a folder");
        CHECK_CONTAINS(refusal(""), "town: the file is empty");
        CHECK_CONTAINS(refusal("\xef\xbb\xbf \r\n"), "the file is empty");
        CHECK_CONTAINS(refusal("\x89PNG\r\n\x1a\n\x01\x02"), "not a level in any known format");
        CHECK_CONTAINS(refusal("<html></html>"), "not a level in any known format");
        CHECK_CONTAINS(refusal(R"({"name": "left-pad"})"), "this JSON is not a level");
        CHECK_CONTAINS(refusal(gzipped(street("A")).substr(0, 40)), "damaged or cut short");
        CHECK_CONTAINS(refusal(gzipped(street("A")) + gzipped("more").substr(1)), "other data follows it");
        QCOMPARE(refusal(gzipped(street("A")) + std::string(100, '\0')), "accepted");
        CHECK_CONTAINS(refusal(bzipped(street("A")).substr(0, 40)), "damaged or cut short");
        CHECK_CONTAINS(refusal(R"({"places": [{"name": "Inn", "pos": [0, 0, 0]}]})"),
                       "no roads, only 1 place");
    }

    void anOversizedFileIsRefusedUnread()
    {
        const Folder folder;
        const std::string path = folder.write("huge", "{");
        QVERIFY(QFile::resize(QString::fromStdString(path), qint64{600} * 1024 * 1024));
        CHECK_CONTAINS(refusalOfFiles({path}), "600 MB, over the limit of 512 MB");
    }

    void severalFilesMakeOneLevel()
    {
        const Folder folder;
        const Level level =
            importedFiles({folder.write("doors", R"({"places": [{"name": "Inn", "pos": [5, 5, 0]}]})"),
                           folder.write("east", street("East", R"("frame": "unreal", "driveOn": "right",)")),
                           folder.write("west", street("West", R"("driveOn": "left",)"))});
        QCOMPARE(level.frame, Frame::Unreal);
        QCOMPARE(roadCalled(level, "West").id, "a-2");
        QCOMPARE(level.places.size(), 1U);
        QCOMPARE(level.settings.at("rules.driveOn"), "right");
        CHECK_CONTAINS(problemsText(level, "conflicting-setting"), "rules.driveOn");
    }

    void pastedTextIsReadLikeAFile()
    {
        QCOMPARE(importText(street("Pasted"), "the clipboard").source, "the clipboard");
    }

    void theUnitCanBeSet()
    {
        const Level level = imported(street("A"), {{"import.unitM", "0.01"}});
        CHECK_NEAR(level.roads[RoadId(0)].points[1].pos, (Vec3{100, 0, 0}), 1e-9);
        QCOMPARE(problemsText(level, "odd-size"), "");
    }

    void aTownOfAnOddSizeRaisesTheQuestionOfUnits()
    {
        CHECK_CONTAINS(problemsText(imported(street("A"), {{"import.unitM", "0.002"}}), "odd-size"), "20 m");
        CHECK_CONTAINS(problemsText(imported(street("A"), {{"import.unitM", "20"}}), "odd-size"), "200 km");
    }

    void unpackingCanBeCancelled()
    {
        QVERIFY_THROWS_EXCEPTION(Cancelled, unpacked("a", gzipped(street("A")), {{}, [] { return true; }}));
    }

    void anImportCanBeCancelled()
    {
        const Folder folder;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 importLevel({folder.write("a", street("A"))}, {{}, [] { return true; }}));
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "sources_test.moc"
