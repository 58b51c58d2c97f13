// One of a few values, from a list that drops down.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

ComboBox {
    id: choice

    implicitHeight: Theme.controlHeight
    leftPadding: Theme.gap
    focusPolicy: Qt.TabFocus
    background: Plate {
        border.color: choice.visualFocus ? Theme.accent : Theme.line
    }
    contentItem: PlainText {
        text: choice.displayText
    }
    indicator: Icon {
        x: choice.width - width - Theme.gap / 2
        y: (choice.height - height) / 2
        name: "down"
        color: Theme.dimText
    }
    delegate: ItemDelegate {
        id: option

        required property string modelData
        required property int index

        objectName: "option:" + modelData
        width: choice.width
        height: Theme.controlHeight
        padding: 0
        leftPadding: Theme.gap
        text: modelData
        background: Rectangle {
            color: choice.highlightedIndex === option.index ? Theme.accentWash : "transparent"
        }
        contentItem: PlainText {
            text: option.text
            color: choice.currentIndex === option.index ? Theme.accent : Theme.text
        }
    }
}
