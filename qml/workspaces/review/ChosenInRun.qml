// The chosen incident, with its likely cause and usual fix, and the chosen vehicle at the playhead.
import QtQuick
import QtQuick.Layouts
import Kerbside

ScrollPage {
    id: page

    required property ReviewWorkspace workspace
    readonly property ReviewLists lists: workspace.lists
    readonly property var incident: lists.incident

    Caption {
        width: parent.width
        topPadding: Theme.gap
        visible: page.lists.vehicleRow < 0 && page.lists.incidentRow < 0
        text: qsTr("Click an incident or a vehicle, in a list, on the timeline or on the map.")
        wrapMode: Text.Wrap
    }

    Column {
        width: parent.width
        bottomPadding: Theme.gap
        visible: page.lists.incidentRow >= 0

        PlainText {
            objectName: "incidentTitle"
            height: Theme.controlHeight + 2
            text: page.incident.title
            font.pixelSize: Theme.largeFont
            font.weight: Font.DemiBold
        }

        PlainText {
            width: parent.width
            text: page.incident.message
            wrapMode: Text.Wrap
        }

        Item {
            width: 1
            height: Theme.gap
        }

        PushButton {
            objectName: "jumpToIncident"
            text: qsTr("Jump to incident")
            tip: qsTr("See its worst moment in perspective (Ctrl+J)")
            symbol: "perspective"
            onClicked: page.workspace.jumpToIncident()
        }

        Heading {
            text: qsTr("Likely cause")
        }

        PlainText {
            objectName: "incidentCause"
            width: parent.width
            text: page.incident.cause
            wrapMode: Text.Wrap
        }

        Heading {
            text: qsTr("Usual fix")
        }

        PlainText {
            objectName: "incidentFix"
            width: parent.width
            bottomPadding: Theme.gap
            text: page.incident.fix
            wrapMode: Text.Wrap
        }

        Facts {
            objectName: "incident"
            width: parent.width
            rows: page.lists.incidentFacts
        }
    }

    RowLayout {
        width: parent.width
        visible: page.lists.vehicleRow >= 0
        spacing: 2

        PlainText {
            objectName: "chosenVehicle"
            Layout.fillWidth: true
            text: page.lists.vehicleName
            font.pixelSize: Theme.largeFont
            font.weight: Font.DemiBold
        }

        FlatButton {
            objectName: "followChosen"
            text: qsTr("Follow")
            tip: qsTr("Keep it in the middle of the map")
            symbol: "follow"
            labelled: true
            current: page.workspace.scene.following
            onClicked: page.workspace.scene.following = !page.workspace.scene.following
        }
    }

    Facts {
        objectName: "vehicle"
        width: parent.width
        rows: page.lists.vehicleFacts
    }
}
