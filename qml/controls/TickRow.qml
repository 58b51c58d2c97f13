// A check box with its name, which can be clicked too.
import QtQuick
import Kerbside

Tick {
    id: row

    property string tip: ""

    implicitWidth: name.implicitWidth + name.x
    implicitHeight: Theme.controlHeight
    topInset: 4
    bottomInset: 4
    rightInset: width - 18
    hoverEnabled: true
    Accessible.name: text
    Accessible.description: tip

    PlainText {
        id: name

        x: 18 + Theme.gap
        height: row.height
        text: row.text
    }

    Tip {
        text: row.tip
        visible: row.hovered && row.tip !== ""
    }
}
