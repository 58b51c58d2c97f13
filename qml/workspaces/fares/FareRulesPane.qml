// The left of the Fares workspace: the tariff, its other rules, its zones and its money, as tabs.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: pane

    required property FaresWorkspace workspace

    color: Theme.panel

    Connections {
        target: pane.workspace

        function onZonesWanted(): void {
            pages.currentIndex = 2;
        }
    }

    Row {
        x: Theme.margin - Theme.gap

        Repeater {
            model: [["tariff", qsTr("Tariff"), qsTr("The constants, the target and the solver")],
                    ["rules", qsTr("Rules"), qsTr("Time bands, classes of cab, rounding and surge")],
                    ["zones", qsTr("Zones"), qsTr("Surcharges and fixed fares")],
                    ["money", qsTr("Money"), qsTr("The currency, and how amounts are written")]]

            PaneTab {
                required property var modelData
                required property int index

                objectName: modelData[0] + "Page"
                text: modelData[1]
                tip: modelData[2]
                current: pages.currentIndex === index
                onClicked: pages.currentIndex = index
            }
        }
    }

    StackLayout {
        id: pages

        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight

        TariffPanel {
            workspace: pane.workspace
        }

        ScrollPage {
            RuleGrid {
                objectName: "band"
                table: pane.workspace.bands
                title: qsTr("Time bands")
                addText: qsTr("New band")
                emptyText: qsTr("A ride costs the same all day.")
            }

            RuleGrid {
                objectName: "class"
                table: pane.workspace.classes
                title: qsTr("Classes of cab")
                addText: qsTr("New class")
                emptyText: qsTr("Every cab charges the same.")
            }

            Heading {
                text: qsTr("Clock, rounding and surge")
            }

            SettingColumn {
                objectName: "rules"
                rows: pane.workspace.ruleSettings
                captions: ({"clock.start": qsTr("Clock starts at"), "clock.rate": qsTr("Clock rate")})
            }
        }

        ScrollPage {
            RuleGrid {
                objectName: "zone"
                table: pane.workspace.zones
                title: qsTr("Zones")
                addText: qsTr("Draw a zone")
                addSymbol: "zone"
                addsRow: false
                emptyText: qsTr("A zone adds a surcharge to each ride that starts or ends at a door in it.")
                onAddWanted: pane.workspace.drawZone()
            }

            RuleGrid {
                objectName: "fixed"
                table: pane.workspace.fixedFares
                title: qsTr("Fixed fares")
                addText: qsTr("New fare")
                emptyText: qsTr("A fixed fare between two zones takes the place of the whole tariff.")
            }
        }

        SettingsList {
            objectName: "money"
            rows: pane.workspace.moneySettings
        }
    }
}
