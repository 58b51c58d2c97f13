// The tariff's constants, its target, the solver and the baseline.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Item {
    id: panel

    required property FaresWorkspace workspace
    readonly property TariffDraft tariff: workspace.tariff

    Flickable {
        anchors.fill: parent
        contentHeight: column.height + Theme.margin
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}

        ColumnLayout {
            id: column

            x: Theme.margin
            y: Theme.gap / 2
            width: panel.width - 2 * Theme.margin
            spacing: Theme.gap / 2

            Repeater {
                model: panel.tariff.constants.length

                TariffSlider {
                    tariff: panel.tariff
                }
            }

            RowLayout {
                Layout.topMargin: Theme.gap / 2
                spacing: Theme.gap / 2

                PlainText {
                    Layout.fillWidth: true
                    text: qsTr("Target mean")
                }

                ValueField {
                    objectName: "targetMean"
                    Layout.preferredWidth: 72
                    value: panel.tariff.target
                    unit: panel.tariff.currency
                    placeholderText: qsTr("none")
                    Accessible.name: qsTr("Target mean")
                    onOffered: typed => panel.tariff.setTarget(typed)
                }

                FlatButton {
                    objectName: "solve"
                    text: qsTr("Solve")
                    tip: qsTr("Meet the target by moving the unlocked constants")
                    symbol: "fares"
                    horizontalPadding: 6
                    labelled: true
                    primary: true
                    enabled: !panel.tariff.solving
                    onClicked: panel.workspace.solve()
                }
            }

            RowLayout {
                spacing: Theme.gap / 2

                Caption {
                    Layout.fillWidth: true
                    text: qsTr("Aim for a share at the minimum")
                    wrapMode: Text.Wrap
                }

                ValueField {
                    objectName: "aimOnMinimum"
                    Layout.preferredWidth: 60
                    implicitHeight: 22
                    value: panel.tariff.onMinimum
                    unit: "%"
                    placeholderText: qsTr("any")
                    Accessible.name: qsTr("Share of journeys at the minimum to aim for")
                    onOffered: typed => panel.tariff.setOnMinimum(typed)
                }
            }

            RowLayout {
                spacing: Theme.gap / 2

                Caption {
                    Layout.fillWidth: true
                    text: qsTr("Aim for 8 fares in 10 within")
                    wrapMode: Text.Wrap
                }

                Repeater {
                    model: [qsTr("from"), qsTr("to")]

                    ValueField {
                        required property string modelData
                        required property int index

                        objectName: "aimTypical" + index
                        Layout.preferredWidth: 60
                        implicitHeight: 22
                        value: panel.tariff.typical[index]
                        placeholderText: modelData
                        Accessible.name: qsTr("Typical fares to aim for, %1").arg(modelData)
                        onOffered: typed => panel.tariff.setTypical(index === 1, typed)
                    }
                }
            }

            Caption {
                objectName: "tariffNote"
                Layout.fillWidth: true
                visible: text !== ""
                text: panel.tariff.note || panel.workspace.charts.warning
                color: panel.tariff.noteIsBad || panel.tariff.note === "" ? Theme.danger : Theme.dimText
                wrapMode: Text.Wrap
            }

            RowLayout {
                spacing: 0

                FlatButton {
                    objectName: "keepBaseline"
                    Layout.fillWidth: true
                    horizontalPadding: 4
                    text: qsTr("Keep as baseline")
                    tip: qsTr("Show this tariff in grey under whatever it becomes")
                    symbol: "landmark"
                    labelled: true
                    onClicked: panel.tariff.keepBaseline()
                }

                FlatButton {
                    objectName: "restoreBaseline"
                    visible: panel.tariff.hasBaseline
                    text: qsTr("Go back to the baseline")
                    symbol: "undo"
                    onClicked: panel.tariff.restoreBaseline()
                }

                FlatButton {
                    objectName: "dropBaseline"
                    visible: panel.tariff.hasBaseline
                    text: qsTr("Drop the baseline")
                    symbol: "close"
                    onClicked: panel.tariff.dropBaseline()
                }
            }
        }
    }
}
