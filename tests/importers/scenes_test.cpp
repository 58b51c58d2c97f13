// What the readers of engines' files share: advice for files that they cannot read, and cancelling.
#include "tests/importers/files.h"

#include "tests/support/checks.h"

using namespace kerbside;
using namespace kerbside::test;
using namespace std::string_literals;

class ScenesTest : public QObject {
    Q_OBJECT

private slots:
    void aFileWithNoRoadsToReadGetsAdvice()
    {
        CHECK_CONTAINS(refusal("%YAML 1.1\r\n%TAG !u! tag:unity3d.com,2011:\r\n--- !u!29 &1\r\n"),
                       "a Unity scene or asset, so export its roads as OpenDRIVE");
        CHECK_CONTAINS(refusalOfFiles({Folder().write("Town.unity", "\0\0\0\x16\0\0"s)}), "a Unity scene");
        CHECK_CONTAINS(refusal("RSRC\0\0\0\0"s), "save it as .tscn");
        CHECK_CONTAINS(refusal("\xc1\x83\x2a\x9e\0\0\0\0"s), "export the level as T3D");
        CHECK_CONTAINS(refusal("glTF\2\0\0\0"s), "a 3D model");
        CHECK_CONTAINS(refusal("version https://git-lfs.github.com/spec/v1\n"), "git lfs pull");
        CHECK_CONTAINS(refusal(fixtureText("godot/parts/curve.tres")), "open the .tscn file that uses it");
        CHECK_CONTAINS(refusalOfFiles({fixturePath("godot/engine/project.godot")}), "open the town");
    }

    void aSceneWithNoSplinesSaysWhatToDraw()
    {
        const std::string scene = "[gd_scene format=3]\n[node name=\"Town\" type=\"GridMap\"]\n";
        CHECK_CONTAINS(refusal(scene),
                       "GridMap: tiles have no centre line, so draw a Path3D along each road");
        CHECK_CONTAINS(refusal(replaced(scene, "GridMap", "TileMapLayer")), "draw a Path2D");
        CHECK_CONTAINS(refusal(replaced(scene, "GridMap", "MeshInstance3D")), "no path, so draw a Path3D");
        CHECK_CONTAINS(refusal("Begin Map\nEnd Map\n"), "no spline, so draw one along each road");
    }

    void eachReaderCanBeCancelledPartWayThrough()
    {
        for (const char* name : {"tee.xodr", "street.t3d", "godot/town.tscn"}) {
            int asked = 0;
            const Progress progress{{}, [&asked] { return ++asked > 8; }};
            QVERIFY_THROWS_EXCEPTION(Cancelled, importLevel({fixturePath(name)}, progress, {}));
        }
    }
};

QTEST_GUILESS_MAIN(ScenesTest)
#include "scenes_test.moc"
