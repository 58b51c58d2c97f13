// The problems, with what can be done about the selected one, or else the ignored ones.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Item {
    id: panel

    required property MapWorkspace workspace
    required property RowList rows
    required property Command command
    readonly property ProblemList problems: workspace.problems
    readonly property bool anyIgnored: problems.ignored.count > 0
    property bool showsIgnored: false

    onAnyIgnoredChanged: showsIgnored = false

    Connections {
        target: panel.command

        function onTriggered(): void {
            panel.showsIgnored = false;
            list.forceActiveFocus();
        }
    }

    FlatButton {
        objectName: "showIgnored"
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        y: 3
        visible: panel.anyIgnored
        text: qsTr("%1 ignored").arg(panel.problems.ignored.count)
        tip: qsTr("List the ignored problems and their reasons")
        symbol: "hidden"
        labelled: true
        current: panel.showsIgnored
        onClicked: panel.showsIgnored = !panel.showsIgnored
    }

    RowLayout {
        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        spacing: 0

        JumpList {
            id: list

            objectName: "problems"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !panel.showsIgnored
            rows: panel.rows
            markedRow: panel.workspace.problemRow
            Accessible.name: qsTr("Problems")
        }

        JumpList {
            id: ignored

            objectName: "ignored"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: panel.showsIgnored
            rows: panel.problems.ignored
            markedRow: currentIndex
            Accessible.name: qsTr("Ignored problems")
        }

        PushButton {
            objectName: "restoreProblem"
            Layout.alignment: Qt.AlignTop
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            visible: panel.showsIgnored
            enabled: ignored.currentIndex >= 0
            text: qsTr("Stop ignoring")
            tip: qsTr("Put the highlighted problem back in the list")
            symbol: "undo"
            onClicked: panel.problems.restore(ignored.currentIndex)
        }

        Flickable {
            Layout.preferredWidth: 440
            Layout.fillHeight: true
            visible: !panel.showsIgnored && panel.problems.hasProblem
            contentHeight: actions.height + Theme.gap
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            ScrollBar.vertical: ThinScrollBar {}

            ProblemActions {
                id: actions

                x: Theme.margin
                width: 440 - 2 * Theme.margin
                workspace: panel.workspace
            }
        }
    }
}
