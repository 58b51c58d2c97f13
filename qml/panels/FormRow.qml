// One field of the selection: its name, an editor that suits its kind, and why a value was refused.
import QtQuick
import QtQuick.Layouts
import Kerbside

Column {
    id: row

    required property EditForm form
    required property string key
    required property string heading
    required property string label
    required property string help
    required property string value
    required property bool mixed
    required property string unit
    required property var choices
    required property bool isFlag
    required property string refusal
    readonly property real editorWidth: Math.round(width * 0.62)

    objectName: "edit:" + key

    Connections {
        target: row.form

        function onAbandoned(): void {
            field.showValue();
        }

        function onFocusWanted(key: string): void {
            if (key === row.key) {
                field.forceActiveFocus();
                field.selectAll();
            }
        }
    }

    Heading {
        visible: row.heading !== ""
        text: row.heading
    }

    RowLayout {
        width: row.width
        spacing: Theme.gap / 2

        PlainText {
            Layout.fillWidth: true
            Layout.minimumHeight: Theme.controlHeight
            text: row.label
            color: Theme.dimText
            wrapMode: Text.Wrap

            HoverHandler {
                id: hover
            }

            Tip {
                text: row.help
                visible: hover.hovered
            }
        }

        ValueField {
            id: field

            objectName: row.objectName + ":field"
            Layout.preferredWidth: row.editorWidth
            visible: !row.isFlag && row.choices.length === 0
            value: row.value
            unit: row.unit
            placeholderText: row.mixed ? qsTr("Mixed") : ""
            refused: row.refusal !== ""
            Accessible.name: row.label
            Accessible.description: row.help
            onOffered: typed => row.form.set(row.key, typed)
        }

        Choice {
            objectName: row.objectName + ":choice"
            Layout.preferredWidth: row.editorWidth
            visible: row.choices.length > 0
            model: row.choices
            currentIndex: count > 0 ? row.choices.indexOf(row.value) : -1
            displayText: row.mixed ? qsTr("Mixed") : row.value
            Accessible.name: row.label
            Accessible.description: row.help
            onActivated: row.form.set(row.key, currentText)
        }

        Caption {
            visible: row.isFlag && row.mixed
            text: qsTr("Mixed")
        }

        Tick {
            objectName: row.objectName + ":tick"
            visible: row.isFlag
            ticked: row.value === "true"
            Accessible.name: row.label
            Accessible.description: row.help
            onClicked: row.form.set(row.key, ticked ? "false" : "true")
        }
    }

    Caption {
        objectName: row.objectName + ":refusal"
        width: row.width
        topPadding: Theme.gap / 2
        visible: row.refusal !== ""
        text: row.refusal
        color: Theme.danger
        wrapMode: Text.Wrap
    }
}
