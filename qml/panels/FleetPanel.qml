// The size and seed of the fleet, and its cabs.
import QtQuick
import QtQuick.Layouts
import Kerbside

Panel {
    id: panel

    required property LiveFleet fleet
    required property RowList cabs

    title: qsTr("Fleet")

    RowLayout {
        id: plan

        x: Theme.margin
        width: parent.width - 2 * Theme.margin
        spacing: Theme.gap

        PlainText {
            text: qsTr("Cabs")
            color: Theme.dimText
        }

        ValueField {
            objectName: "fleetSize"
            Layout.fillWidth: true
            Layout.preferredWidth: 60
            value: panel.fleet.cabs
            validator: RegularExpressionValidator { regularExpression: /\d{0,5}/ }
            Accessible.name: qsTr("Number of cabs")
            onOffered: typed => panel.fleet.cabs = Number(typed)
        }

        PlainText {
            text: qsTr("Seed")
            color: Theme.dimText
        }

        ValueField {
            objectName: "seed"
            Layout.fillWidth: true
            Layout.preferredWidth: 60
            value: panel.fleet.seed
            validator: RegularExpressionValidator { regularExpression: /\d{0,9}/ }
            Accessible.name: qsTr("Seed")
            onOffered: typed => panel.fleet.seed = Number(typed)
        }
    }

    JumpList {
        objectName: "cabs"
        anchors.fill: parent
        anchors.topMargin: plan.height + Theme.gap
        rows: panel.cabs
        emptyText: panel.fleet.error
        Accessible.name: qsTr("Cabs")
    }
}
