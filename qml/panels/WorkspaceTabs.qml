// Chooses which panels stand around the map.
import QtQuick
import Kerbside

Row {
    id: tabs

    required property Editor editor
    required property Commands commands

    spacing: 2

    CommandButton {
        objectName: "mapTab"
        command: tabs.commands.showMap
        symbol: "map"
        labelled: true
        current: tabs.editor.workspace === Editor.Map
    }

    CommandButton {
        objectName: "faresTab"
        command: tabs.commands.showFares
        symbol: "fares"
        labelled: true
        current: tabs.editor.workspace === Editor.Fares
    }

    CommandButton {
        objectName: "fleetTab"
        command: tabs.commands.showFleet
        symbol: "cab"
        labelled: true
        current: tabs.editor.workspace === Editor.Fleet
    }

    CommandButton {
        objectName: "reviewTab"
        command: tabs.commands.showReview
        symbol: "review"
        labelled: true
        current: tabs.editor.workspace === Editor.Review
    }
}
