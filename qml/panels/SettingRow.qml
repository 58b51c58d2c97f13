// One setting: its name, an editor that suits its kind, a reset button, and why a value was refused.
import QtQuick
import QtQuick.Layouts
import Kerbside

Column {
    id: row

    required property SettingRows rows
    required property string key
    required property string heading
    required property string label
    required property string value
    required property string unit
    required property var choices
    required property bool isFlag
    required property bool isText
    required property string help
    required property bool overridden
    required property string refusal
    property string caption: label
    property string shownUnit: unit

    Heading {
        visible: row.heading !== ""
        text: row.heading
    }

    RowLayout {
        width: row.width
        height: Math.max(Theme.controlHeight, implicitHeight)
        spacing: 2

        PlainText {
            Layout.fillWidth: true
            text: row.caption
            wrapMode: Text.Wrap
            lineHeight: 0.9
            color: row.overridden ? Theme.accent : Theme.text

            HoverHandler {
                id: hover
            }

            Tip {
                text: row.help
                visible: hover.hovered
            }
        }

        FlatButton {
            objectName: row.objectName + ":reset"
            implicitHeight: Theme.controlHeight
            horizontalPadding: 3
            visible: row.overridden
            text: qsTr("Reset %1").arg(row.key)
            symbol: "undo"
            onClicked: row.rows.reset(row.key)
        }

        ValueField {
            objectName: row.objectName + ":field"
            Layout.preferredWidth: Math.round(row.width * 0.55)
            visible: row.isText
            value: row.value
            unit: row.shownUnit
            refused: row.refusal !== ""
            Accessible.name: row.key
            Accessible.description: row.help
            onOffered: typed => row.rows.set(row.key, typed)
        }

        Choice {
            objectName: row.objectName + ":choice"
            Layout.preferredWidth: Math.round(row.width * 0.55)
            visible: !row.isText && !row.isFlag
            model: row.choices
            currentIndex: count > 0 ? row.choices.indexOf(row.value) : -1
            Accessible.name: row.key
            Accessible.description: row.help
            onActivated: row.rows.set(row.key, currentText)
        }

        Tick {
            objectName: row.objectName + ":tick"
            visible: row.isFlag
            ticked: row.value === "true"
            Accessible.name: row.key
            Accessible.description: row.help
            onClicked: row.rows.set(row.key, ticked ? "false" : "true")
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
