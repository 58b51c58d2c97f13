// The problems by cause, with what can be done about the selected ones, or else the ignored problems.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Item {
    id: panel

    required property MapCommands commands
    readonly property MapWorkspace workspace: commands.workspace
    readonly property ProblemList problems: workspace.problems
    readonly property bool anyIgnored: problems.ignored.count > 0
    property bool showsIgnored: false

    onAnyIgnoredChanged: showsIgnored = false

    Connections {
        target: panel.commands.problems

        function onTriggered(): void {
            panel.showsIgnored = false;
            list.forceActiveFocus();
        }
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: 4
        spacing: Theme.gap

        FlatButton {
            objectName: "showIgnored"
            height: Theme.controlHeight
            visible: panel.anyIgnored
            text: qsTr("%1 ignored").arg(panel.problems.ignored.count)
            tip: qsTr("List the ignored problems and their reasons")
            symbol: "hidden"
            labelled: true
            current: panel.showsIgnored
            onClicked: panel.showsIgnored = !panel.showsIgnored
        }

        SearchField {
            objectName: "problemFilter"
            width: 180
            visible: panel.problems.any && !panel.showsIgnored
            placeholderText: qsTr("Filter problems")
            text: panel.problems.filter
            Accessible.name: placeholderText
            onTextEdited: panel.problems.filter = text
            onAccepted: list.forceActiveFocus()
            Keys.onDownPressed: list.forceActiveFocus()
            Keys.onEscapePressed: {
                panel.problems.filter = "";
                focus = false;
            }
        }

        Choice {
            objectName: "severityFilter"
            width: 120
            visible: panel.problems.any && !panel.showsIgnored
            model: [qsTr("Any severity"), qsTr("Errors"), qsTr("Warnings"), qsTr("Notes")]
            currentIndex: panel.problems.severity
            Accessible.name: qsTr("Filter by severity")
            onActivated: index => panel.problems.severity = index
        }
    }

    RowLayout {
        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        spacing: 0

        JumpList {
            objectName: "causes"
            Layout.preferredWidth: Math.min(290, panel.width / 4)
            Layout.fillHeight: true
            visible: !panel.showsIgnored && panel.problems.any
            rows: panel.problems.groups
            markedRow: panel.problems.groupRow
            chooseText: qsTr("List and select these problems")
            Accessible.name: qsTr("Causes of problems")
        }

        Rectangle {
            Layout.preferredWidth: 1
            Layout.fillHeight: true
            visible: !panel.showsIgnored && panel.problems.any
            color: Theme.line
        }

        JumpList {
            id: list

            objectName: "problems"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !panel.showsIgnored
            rows: panel.problems.rows
            markedRow: panel.problems.selectedRow
            menuEntries: () => panel.commands.fixEntries()
            emptyText: panel.problems.any ? qsTr("No problem matches") : ""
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
            menuEntries: () => [{"text": qsTr("Stop ignoring"), "trigger": () => panel.problems.restore(currentIndex)}]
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
            visible: !panel.showsIgnored && panel.workspace.fixer.count > 0
            contentHeight: actions.height + Theme.gap
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            ScrollBar.vertical: ThinScrollBar {}

            ProblemActions {
                id: actions

                x: Theme.margin
                width: 440 - 2 * Theme.margin
                workspace: panel.workspace
                town: panel.commands.editor.town
            }
        }
    }
}
