// Shown whenever there is more to scroll to.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

ScrollBar {
    id: bar

    minimumSize: 0.06
    visible: size < 1
    background: null
    contentItem: Rectangle {
        implicitWidth: 5
        radius: width / 2
        color: bar.pressed || bar.hovered ? Theme.dimText : Theme.line
    }
}
