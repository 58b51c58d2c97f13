// The vehicle types: a row of measures for each, and how much of the town it fits.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Item {
    id: panel

    required property VehicleTable table
    required property real tabsWidth
    readonly property var types: table.types
    readonly property real nameWidth: 84
    readonly property real fitWidth: 196
    readonly property real valueWidth: Math.max(50, (width - nameWidth - fitWidth - 64) / table.headings.length - 2)

    Binding {
        target: panel.table
        property: "marked"
        value: -1
        when: !panel.visible
        restoreMode: Binding.RestoreNone
    }

    RowLayout {
        x: panel.tabsWidth + Theme.margin
        width: panel.width - x - Theme.gap
        height: Theme.headerHeight

        Caption {
            objectName: "vehicleRefusal"
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignRight
            text: panel.table.refusal
            color: Theme.danger
        }

        FlatButton {
            objectName: "addVehicleType"
            text: qsTr("New type")
            symbol: "plus"
            labelled: true
            onClicked: panel.table.add()
        }
    }

    Flickable {
        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        anchors.leftMargin: Theme.margin
        contentWidth: rows.width
        contentHeight: rows.height + Theme.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}

        Column {
            id: rows

            spacing: 2

            Row {
                leftPadding: panel.nameWidth + 2
                spacing: 2

                Repeater {
                    model: panel.table.headings

                    Caption {
                        required property string modelData

                        width: panel.valueWidth
                        height: 30
                        leftPadding: 2
                        text: modelData
                        wrapMode: Text.Wrap
                        lineHeight: 0.85
                        verticalAlignment: Text.AlignBottom
                    }
                }
            }

            // Counted, so that a field keeps the keyboard while the table changes.
            Repeater {
                model: panel.types.length

                Row {
                    id: row

                    required property int index
                    readonly property var type: panel.types[index] ?? {"name": "", "values": [], "fits": ""}

                    spacing: 2

                    ValueField {
                        objectName: "type" + row.index + ":name"
                        width: panel.nameWidth
                        readOnly: row.index === 0
                        value: row.type.name
                        Accessible.name: qsTr("Name")
                        onOffered: typed => panel.table.rename(row.index, typed)
                    }

                    Repeater {
                        model: panel.table.headings

                        ValueField {
                            required property string modelData
                            required property int index

                            objectName: "type" + row.index + ":value" + index
                            width: panel.valueWidth
                            value: row.type.values[index] ?? ""
                            placeholderText: panel.types[0].values[index]
                            Accessible.name: modelData
                            onOffered: typed => panel.table.setValue(row.index, index, typed)
                        }
                    }

                    FlatButton {
                        objectName: "type" + row.index + ":fits"
                        width: panel.fitWidth
                        implicitHeight: Theme.controlHeight
                        horizontalPadding: 4
                        text: row.type.fits
                        tip: qsTr("Mark on the map the turns and stops that this type does not fit")
                        symbol: "fit"
                        labelled: true
                        current: panel.table.marked === row.index
                        onClicked: panel.table.marked = current ? -1 : row.index
                    }

                    FlatButton {
                        objectName: "type" + row.index + ":remove"
                        implicitHeight: Theme.controlHeight
                        visible: row.index > 0
                        text: qsTr("Remove this type")
                        symbol: "bin"
                        onClicked: panel.table.remove(row.index)
                    }
                }
            }
        }
    }
}
