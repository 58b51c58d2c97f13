// A veil under small print on the map, which keeps it legible over streets.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

Pane {
    anchors.margins: Theme.gap / 2
    horizontalPadding: Theme.gap
    verticalPadding: Theme.gap / 2
    background: Rectangle {
        radius: Theme.radius
        color: Theme.field
        opacity: 0.85
    }
}
