// Text in every encoding reads with the right letters, and a guess is never silent.
#include "importers/common/decoding.h"
#include "tests/importers/files.h"
#include "tests/support/checks.h"

#include <QStringEncoder>

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::string table(const std::string& name)
{
    return "road,x,y\r\n" + name + ",0,0\r\n,100,0\r\n";
}

std::string nameIn(const std::string& bytes, const SettingValues& settings = {})
{
    return imported(bytes, settings).roads[RoadId(0)].name;
}

std::string encoded(const std::string& text, QStringConverter::Encoding encoding, bool marked)
{
    QStringEncoder encoder(encoding, marked ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    return QByteArray(encoder(QString::fromStdString(text))).toStdString();
}

} // namespace

class DecodingTest : public QObject {
    Q_OBJECT

private slots:
    void aShortTableWithOneAccentKeepsIt()
    {
        for (const auto& [letters, windows] : {std::pair("Café", "Caf\xe9"),
                                               {"£5 Row", "\xa3"
                                                          "5 Row"},
                                               {"Müller", "M\xfcller"},
                                               {"Søren", "S\xf8ren"},
                                               {"Peña", "Pe\xf1"
                                                        "a"},
                                               {"d’Or", "d\x92Or"},
                                               {"€ Way", "\x80 Way"},
                                               {"Škoda", "\x8akoda"},
                                               {"Þór", "\xde\xf3r"}}) {
            QCOMPARE(nameIn(table(windows)), letters);
            QCOMPARE(nameIn(table(letters)), letters);
            for (const auto encoding :
                 {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
                  QStringConverter::Utf32LE, QStringConverter::Utf32BE}) {
                const Level level = imported(encoded(table(letters), encoding, true));
                QCOMPARE(level.roads[RoadId(0)].name, letters);
                QCOMPARE(problemsText(level, "encoding"), "");
            }
        }
    }

    void anAccentFarIntoAFileCounts()
    {
        const std::string start(300'000, 'a');
        for (std::string text : {start + "é", start + "\xe9"}) {
            decodeText(text);
            QVERIFY(text == start + "é");
        }
    }

    void englishProseIsNotTakenForLatin1()
    {
        std::string prose;
        for (int line = 0; line < 40; ++line) {
            prose += "the road to the north and the station of the town is on the other side\n";
        }
        for (std::string text : {prose + "’", prose + "\x92"}) {
            decodeText(text);
            QVERIFY(text == prose + "’");
        }
    }

    void aGuessNamesTheSetting()
    {
        const std::string note = problemsText(imported(table("Caf\xe9")), "encoding");
        CHECK_CONTAINS(note, "was read as Windows-1252");
        CHECK_CONTAINS(note, "import.encoding");
        QCOMPARE(problemsText(imported(table("Café")), "encoding"), "");
    }

    void theSettingTakesThePlaceOfTheGuess()
    {
        const SettingValues cyrillic{{"import.encoding", "windows-1251"}};
        QCOMPARE(nameIn(table("\xcc\xe8\xf0\xe0"), cyrillic), "Мира");
        QCOMPARE(problemsText(imported(table("\xcc\xe8\xf0\xe0"), cyrillic), "encoding"), "");
        QCOMPARE(nameIn(table("\x8b\xe2\x8d\xc0"), {{"import.encoding", "Shift_JIS"}}), "銀座");
        // A map in Unicode may be opened together with such a table.
        QCOMPARE(nameIn(table("Café"), cyrillic), "Café");
        QCOMPARE(nameIn(asUtf16(table("Café")), cyrillic), "Café");
    }

    void utf16NeedsNoMark()
    {
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const char* name : {"Quay", "Café d’Or", "銀座"}) {
                QCOMPARE(nameIn(encoded(table(name), encoding, false)), name);
            }
        }
    }

    void aMarkBeforeWindowsTextIsDropped() { QCOMPARE(nameIn("\xef\xbb\xbf" + table("Caf\xe9")), "Café"); }

    void bytesThatAreNoLetterAreNoted()
    {
        const Level level = imported(table("Caf\xe9"), {{"import.encoding", "UTF-8"}});
        QCOMPARE(level.roads[RoadId(0)].name, "Caf\ufffd");
        CHECK_CONTAINS(problemsText(level, "encoding"), "not valid UTF-8");
    }

    void anUnknownEncodingIsRefused()
    {
        CHECK_CONTAINS(refusal(table("Quay"), {{"import.encoding", "klingon"}}),
                       R"(import.encoding: "klingon" is not a known encoding)");
    }

    void decodingCanBeCancelled()
    {
        std::string text = table("Quay");
        QVERIFY_THROWS_EXCEPTION(Cancelled, decodeText(text, {}, {{}, [] { return true; }}));
    }
};

QTEST_GUILESS_MAIN(DecodingTest)
#include "decoding_test.moc"
