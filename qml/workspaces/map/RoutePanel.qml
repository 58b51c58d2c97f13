// What the route probe found: the figures and profiles, or why there is no route.
import QtQuick
import QtQuick.Layouts
import Kerbside

Item {
    id: panel

    required property MapWorkspace workspace
    required property real tabsWidth
    readonly property RouteProbe probe: workspace.probe
    readonly property bool found: probe.figures.count > 0

    RowLayout {
        x: panel.tabsWidth + Theme.margin
        width: panel.width - x - Theme.gap
        height: Theme.headerHeight
        visible: panel.probe.ends > 0
        spacing: 2

        PlainText {
            objectName: "routeTitle"
            Layout.fillWidth: true
            Layout.rightMargin: Theme.margin
            horizontalAlignment: Text.AlignRight
            text: panel.probe.title
        }

        TickRow {
            objectName: "showSatnav"
            Layout.rightMargin: Theme.gap
            visible: panel.found
            text: qsTr("Satnav")
            tip: qsTr("Draw the player's satnav route, in lilac, under the cab's")
            ticked: panel.probe.showsSatnav
            onClicked: panel.probe.showsSatnav = !ticked
        }

        FlatButton {
            objectName: "reverseRoute"
            enabled: panel.probe.ends === 2
            text: qsTr("Swap the ends")
            symbol: "swap"
            onClicked: panel.probe.reverse()
        }

        FlatButton {
            objectName: "frameRoute"
            text: panel.probe.blocked ? qsTr("Go to where it breaks") : qsTr("Fit the route")
            symbol: "fit"
            labelled: panel.probe.blocked
            onClicked: panel.probe.frame()
        }

        FlatButton {
            objectName: "clearRoute"
            text: qsTr("Clear the route")
            symbol: "close"
            onClicked: panel.probe.clear()
        }
    }

    RowLayout {
        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        visible: panel.found
        spacing: 1

        FiguresPanel {
            objectName: "route"
            title: qsTr("By cab")
            rows: panel.probe.figures
        }

        ProfileChart {
            objectName: "heightProfile"
            title: qsTr("Height")
            note: panel.probe.heightNote
            yTitle: qsTr("m")
            probe: panel.probe
            chart: panel.probe.height
            ink: Theme.secondSeries
        }

        ProfileChart {
            objectName: "speedProfile"
            title: qsTr("Speed")
            note: panel.probe.speedNote
            yTitle: qsTr("mph")
            probe: panel.probe
            chart: panel.probe.speed
            ink: Theme.accent
        }
    }

    Column {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: Theme.headerHeight / 2
        width: Math.min(680, panel.width - 4 * Theme.margin)
        visible: !panel.found
        spacing: Theme.gap

        PlainText {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: panel.probe.refusal !== ""
            text: qsTr("No route")
            color: Theme.danger
            font.pixelSize: Theme.largeFont
            font.weight: Font.DemiBold
        }

        PlainText {
            objectName: "routeMessage"
            width: parent.width
            text: panel.probe.refusal || (panel.probe.ends === 1 ? qsTr("Now click where the route ends.")
                  : qsTr("Click two doors or spots on roads for the route between them, its time and its fare."))
            color: panel.probe.refusal === "" ? Theme.dimText : Theme.text
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }

        PushButton {
            objectName: "startProbing"
            anchors.horizontalCenter: parent.horizontalCenter
            visible: panel.probe.ends === 0
            text: qsTr("Probe a route")
            symbol: "route"
            onClicked: panel.workspace.startProbing()
        }
    }
}
