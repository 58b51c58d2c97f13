// Chooses which panels stand around the map.
import QtQuick
import Kerbside

Row {
    id: tabs

    required property Editor editor
    required property Commands commands
    /// Without room, only the current tab shows its name.
    required property bool roomy

    spacing: 2

    CommandButton {
        objectName: "mapTab"
        command: tabs.commands.showMap
        symbol: "map"
        labelled: tabs.roomy || current
        current: tabs.editor.workspace === Editor.Map
    }

    CommandButton {
        objectName: "faresTab"
        command: tabs.commands.showFares
        symbol: "fares"
        labelled: tabs.roomy || current
        current: tabs.editor.workspace === Editor.Fares
    }

    CommandButton {
        objectName: "fleetTab"
        command: tabs.commands.showFleet
        symbol: "cab"
        labelled: tabs.roomy || current
        current: tabs.editor.workspace === Editor.Fleet
    }

    CommandButton {
        objectName: "reviewTab"
        command: tabs.commands.showReview
        symbol: "review"
        labelled: tabs.roomy || current
        current: tabs.editor.workspace === Editor.Review
    }
}
