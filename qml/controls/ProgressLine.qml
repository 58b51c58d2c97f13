// A thin bar, filled as far as some work has got.
import QtQuick
import Kerbside

Rectangle {
    id: line

    required property real fraction

    implicitWidth: 140
    implicitHeight: 4
    radius: 2
    color: Theme.line
    Accessible.role: Accessible.ProgressBar

    Rectangle {
        width: Math.max(height, line.width * line.fraction)
        height: line.height
        radius: 2
        color: Theme.accent
    }
}
