// The `kerbside` program, as a script or the desktop runs it.
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include <QGuiApplication>
#include <QImage>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>

class ProgramTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int exitCode = -1;
        std::string output;
        std::string errors;
    };

    QTemporaryDir folder;

    void start(QProcess& program, const QStringList& arguments, bool withDisplay) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", folder.path());
        environment.insert("XDG_RUNTIME_DIR", folder.path());
        if (!withDisplay) {
            environment.remove("DISPLAY");
            environment.remove("QT_QPA_PLATFORM");
        }
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder.path());
        program.start(KERBSIDE_PROGRAM, arguments);
    }

    /// The banner's border is the only long line in the theme's colour for danger.
    static bool screenShowsAnError()
    {
        const QImage screen = QGuiApplication::primaryScreen()->grabWindow(0).toImage();
        for (int y = 0; y < screen.height(); ++y) {
            int matching = 0;
            for (int x = 0; x < screen.width(); ++x) {
                matching += screen.pixel(x, y) == QColor("#f4713b").rgb() ? 1 : 0;
            }
            if (matching > 400) {
                return true;
            }
        }
        return false;
    }

    Outcome run(const QStringList& arguments, bool withDisplay) const
    {
        QProcess program;
        start(program, arguments, withDisplay);
        const bool ended = program.waitForFinished(120000) && program.exitStatus() == QProcess::NormalExit;
        return {ended ? program.exitCode() : -1, program.readAllStandardOutput().toStdString(),
                program.readAllStandardError().toStdString()};
    }

private slots:
    void initTestCase()
    {
        const QList<std::pair<QString, QByteArray>> files{
            {"empty.osm", ""},
            {"cut.level.json", R"({"format": "kerbside-level", "version": 1, "roads": [)"},
            {"cut.kerbside", R"({"format": "kerbside-project", )"},
            {"street.level.json", R"({"format": "kerbside-level", "version": 1, "frame": "metres",
                                      "roads": [{"points": [{"pos": [0, 0, 0]}, {"pos": [99, 0, 0]}]}]})"},
            {"letter.txt", "Dear Sir,\n"}};
        for (const auto& [name, contents] : files) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly));
            QCOMPARE(file.write(contents), contents.size());
        }
    }

    void helpAndVersionNeedNoDisplay()
    {
        const Outcome help = run({"--help"}, false);
        QCOMPARE(help.exitCode, 0);
        CHECK_CONTAINS(help.output, "--screenshot");
        const Outcome version = run({"--version"}, false);
        QCOMPARE(version.exitCode, 0);
        CHECK_CONTAINS(version.output, "kerbside 0.");
    }

    void unusableInputGetsOneMessage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("named");
        for (const char* file :
             {"missing.osm.pbf", "empty.osm", "cut.level.json", "cut.kerbside", "letter.txt"}) {
            QTest::newRow(file) << QStringList{file} << file;
        }
        QTest::newRow("screenshot") << QStringList{"empty.osm", "--screenshot", "no.png"} << "empty.osm";
        QTest::newRow("no run") << QStringList{"--run", "missing.kerbrun"} << "missing.kerbrun";
        QTest::newRow("bad run") << QStringList{"--run", "letter.txt", "--screenshot", "no.png"}
                                 << "letter.txt";
        QTest::newRow("a run as input") << QStringList{"a.kerbrun", "b.kerbrun", "c.kerbrun"} << "two runs";
        QTest::newRow("workspace") << QStringList{"--workspace", "garage"} << "garage";
        QTest::newRow("setting") << QStringList{"--set", "fare.base=free"} << "fare.base";
        QTest::newRow("assignment") << QStringList{"--set", "fare.base"} << "KEY=VALUE";
        QTest::newRow("option") << QStringList{"--colour"} << "colour";
        QTest::newRow("folder") << QStringList{"--screenshot", "nowhere/a.png"} << "nowhere/a.png";
        QTest::newRow("over an input")
            << QStringList{"street.level.json", "--screenshot", "./street.level.json"}
            << "would replace the level file";
        if (QFile::exists("/dev/full")) {
            QTest::newRow("full disk") << QStringList{"street.level.json", "--screenshot", "/dev/full"}
                                       << "/dev/full: cannot be written";
        }
    }

    void unusableInputGetsOneMessage()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, named);
        const Outcome outcome = run(arguments, true);
        QCOMPARE(outcome.exitCode, 2);
        CHECK_CONTAINS(outcome.errors, named.toStdString());
        QCOMPARE(QString::fromStdString(outcome.errors).count('\n'), 1);
        QVERIFY(!QFile::exists(folder.filePath("no.png")));
    }

    void fromTheDesktopTheWindowShowsWhatIsWrong()
    {
        const QSettings entry(kerbside::test::sourcePath("packaging/desktop/kerbside.desktop"),
                              QSettings::IniFormat);
        for (const char* file : {"cut.kerbside", "cut.level.json"}) {
            QVERIFY(QTest::qWaitFor([] { return !screenShowsAnError(); }, 120000));
            QProcess program;
            start(program, entry.value("Desktop Entry/Exec").toString().replace("%F", file).split(' ').mid(1),
                  true);
            const bool shown = QTest::qWaitFor(
                [&program] { return program.waitForFinished(200) || screenShowsAnError(); }, 120000);
            const bool running = program.state() == QProcess::Running;
            program.kill();
            program.waitForFinished();
            QVERIFY2(shown && running, file);
        }
    }

    void aScreenshotShowsTheWorkspaceAskedFor()
    {
        QList<QImage> images;
        for (const QString workspace : {"map", "fleet"}) {
            const Outcome outcome = run({"--workspace", workspace, "--screenshot", workspace + ".png"}, true);
            QCOMPARE(QString::fromStdString(outcome.errors), "");
            QCOMPARE(outcome.exitCode, 0);
            images.append(QImage(folder.filePath(workspace + ".png")));
            QCOMPARE(images.back().size(), QSize(1440, 900));
        }
        QVERIFY(images[0] != images[1]);
    }
};

QTEST_MAIN(ProgramTest)
#include "program_test.moc"
