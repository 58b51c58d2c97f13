// Fixes, re-attaches or ignores the selected problems.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kerbside

Column {
    id: actions

    required property MapWorkspace workspace
    required property TownModels town
    readonly property ProblemFixer fixer: workspace.fixer

    function ignore(): void {
        if (reason.text.trim() !== "" && fixer.ignore(reason.text)) {
            reason.clear();
            reason.focus = false;
        }
    }

    spacing: 6

    Flow {
        width: actions.width
        spacing: 6

        PushButton {
            objectName: "reattach"
            visible: actions.fixer.orphan
            text: qsTr("Re-attach…")
            tip: qsTr("Then click on the map where the edit belongs")
            symbol: "follow"
            primary: true
            onClicked: actions.workspace.startReattaching()
        }

        Repeater {
            model: actions.fixer.fixes

            PushButton {
                required property string modelData
                required property int index

                objectName: "fix:" + modelData
                width: Math.min(implicitWidth, actions.width)
                text: modelData
                symbol: "mend"
                primary: index === 0 && !actions.fixer.orphan
                onClicked: actions.fixer.fix(modelData)
            }
        }

        PushButton {
            objectName: "showSetting"
            visible: actions.fixer.setting !== ""
            text: qsTr("Show the setting")
            symbol: "settings"
            onClicked: actions.town.settingWanted(actions.fixer.setting)
        }
    }

    Caption {
        objectName: "advice"
        width: actions.width
        visible: text !== ""
        text: actions.fixer.advice
        wrapMode: Text.Wrap
    }

    RowLayout {
        width: actions.width
        spacing: 6

        Field {
            id: reason

            objectName: "ignoreReason"
            Layout.fillWidth: true
            placeholderText: actions.fixer.count > 1 ? qsTr("Why they can be ignored") : qsTr("Why it can be ignored")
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
            text: actions.fixer.count > 1 ? qsTr("Ignore all %1").arg(actions.fixer.count) : qsTr("Ignore")
            tip: qsTr("Keep it out of this list and out of the check, with your reason")
            symbol: "hidden"
            onClicked: actions.ignore()
        }
    }
}
