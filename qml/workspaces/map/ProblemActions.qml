// Fixes, re-attaches or ignores the selected problem.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kerbside

Column {
    id: actions

    required property MapWorkspace workspace
    readonly property ProblemList problems: workspace.problems

    function ignore(): void {
        if (reason.text.trim() !== "" && problems.ignore(reason.text)) {
            reason.clear();
            reason.focus = false;
        }
    }

    spacing: 6

    Caption {
        objectName: "advice"
        width: actions.width
        visible: text !== ""
        text: actions.problems.advice
        wrapMode: Text.Wrap
    }

    Flow {
        width: actions.width
        spacing: 6

        Repeater {
            model: actions.problems.fixes

            PushButton {
                required property string modelData
                required property int index

                objectName: "fix:" + modelData
                width: Math.min(implicitWidth, actions.width)
                text: modelData
                symbol: "mend"
                primary: index === 0
                onClicked: actions.problems.fix(modelData)
            }
        }

        PushButton {
            objectName: "reattach"
            visible: actions.problems.orphan
            text: qsTr("Re-attach…")
            tip: qsTr("Then click on the map where the edit belongs")
            symbol: "follow"
            primary: true
            onClicked: actions.workspace.startReattaching()
        }

        PushButton {
            objectName: "deleteOrphan"
            visible: actions.problems.orphan
            text: qsTr("Delete the edit")
            symbol: "close"
            onClicked: actions.problems.deleteOrphan()
        }
    }

    RowLayout {
        width: actions.width
        spacing: 6

        Field {
            id: reason

            objectName: "ignoreReason"
            Layout.fillWidth: true
            placeholderText: qsTr("Why it can be ignored")
            Accessible.name: placeholderText
            onAccepted: actions.ignore()
            Keys.onEscapePressed: {
                clear();
                focus = false;
            }
        }

        PushButton {
            objectName: "ignoreProblem"
            enabled: reason.text.trim() !== ""
            text: qsTr("Ignore")
            tip: qsTr("Keep it out of this list and out of the check, with your reason")
            symbol: "hidden"
            onClicked: actions.ignore()
        }
    }
}
