// The map, with what floats over it.
import QtQuick
import Kerbside

Rectangle {
    id: pane

    required property Editor editor
    required property Commands commands
    required property var layouts
    readonly property string cursorText: map.cursorText
    readonly property string roadText: map.roadText

    color: map.ground
    clip: editor.perspective.shown

    MapView {
        id: map

        objectName: "map"
        anchors.fill: parent
        canvas: pane.editor.canvas
        accent: Theme.accent
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Map")
        onDeletePressed: pane.editor.form.run("delete")
        Component.onCompleted: forceActiveFocus()
    }

    Connections {
        target: pane.editor.tools

        function onMenuWanted(x: real, y: real): void {
            const position = map.cursorText;
            const last = position === "" ? [] : [{"text": qsTr("Copy the position"), "trigger": () => pane.editor.copy(position)}];
            const own = pane.layouts[pane.editor.frontIndex].mapEntries();
            menu.offer(own.concat(pane.commands.editsForMenu(), last, [pane.commands.fit]), Qt.point(x, y));
        }
    }

    RightClickMenu {
        id: menu
    }

    Caption {
        objectName: "emptyTown"
        anchors.centerIn: parent
        width: Math.min(380, pane.width - 120)
        visible: pane.editor.document.hasTown && !pane.editor.document.hasRoads && pane.editor.scene.editable
        text: qsTr("This town is empty. With a road tool in hand, click to start a road and double-click to end it. Then press H and click a road to line it with houses.")
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }

    KerbTags {
        anchors.fill: parent
        tags: pane.editor.verdictTags
    }

    PaneStack {
        anchors.fill: parent
        items: pane.layouts.map(layout => layout.overMap)
        shown: pane.editor.frontIndex
    }

    Caption {
        anchors.centerIn: parent
        visible: GraphicsInfo.api === GraphicsInfo.Software
        text: qsTr("The map needs OpenGL, Vulkan, Metal or Direct3D, and this display has none.")
    }

    MapNote {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        visible: pane.editor.document.hasTown

        ScaleBar {
            camera: pane.editor.scene.camera
        }
    }

    MapNote {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        visible: pane.editor.scene.credit !== ""

        Caption {
            objectName: "credit"
            text: pane.editor.scene.credit
        }
    }

    Plate {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.gap
        width: buttons.width + 4
        height: buttons.height + 4

        Column {
            id: buttons

            anchors.centerIn: parent

            CommandButton {
                objectName: "zoomIn"
                command: pane.commands.zoomIn
                symbol: "plus"
            }

            CommandButton {
                objectName: "zoomOut"
                command: pane.commands.zoomOut
                symbol: "minus"
            }

            CommandButton {
                objectName: "fit"
                command: pane.commands.fit
                symbol: "fit"
            }

            CommandButton {
                objectName: "showPerspective"
                command: pane.commands.perspective
                symbol: "perspective"
                current: command.ticked
            }
        }
    }

    ToolStrip {
        x: Theme.gap
        y: Theme.gap
        visible: pane.editor.scene.editable
        room: pane.height - 48
        commands: pane.commands
    }

    Plate {
        x: Math.max(0, Math.min(map.pointer.x + 14, pane.width - width))
        y: map.pointer.y + 18 + height < pane.height ? map.pointer.y + 18 : map.pointer.y - height - Theme.gap
        // It is narrowed and clipped, since hiding it would send the whole map to the graphics card again.
        width: hoverText.text === "" ? 0 : hoverText.width
        height: hoverText.height
        clip: true
        border.color: pane.editor.tools.refusing ? Theme.danger : Theme.line

        PlainText {
            id: hoverText

            objectName: "hoverText"
            width: Math.min(implicitWidth, 340)
            padding: 5
            text: pane.editor.tools.note || map.hoverText
            wrapMode: Text.Wrap
        }
    }
}
