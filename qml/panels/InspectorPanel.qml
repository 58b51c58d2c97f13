// What is selected or, with nothing selected, the town and the map's key.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Flickable {
    id: panel

    required property Editor editor
    readonly property Inspector inspector: editor.inspector

    contentHeight: column.height + Theme.margin
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}

    Column {
        id: column

        x: Theme.margin
        width: panel.width - 2 * Theme.margin

        Heading {
            objectName: "inspectedKind"
            text: panel.inspector.kind
        }

        RowLayout {
            width: column.width

            PlainText {
                objectName: "inspectedTitle"
                Layout.fillWidth: true
                bottomPadding: Theme.gap
                text: panel.inspector.title
                font.pixelSize: Theme.largeFont
                font.weight: Font.DemiBold
                wrapMode: Text.Wrap
            }

            FlatButton {
                objectName: "follow"
                visible: panel.inspector.isCab
                Layout.bottomMargin: Theme.gap / 2
                text: qsTr("Follow")
                tip: qsTr("Keep this cab in the middle of the map")
                symbol: "follow"
                labelled: true
                current: panel.editor.scene.following
                onClicked: panel.editor.scene.following = !panel.editor.scene.following
            }
        }

        PlainText {
            objectName: "inspectedSummary"
            width: column.width
            bottomPadding: Theme.gap
            visible: text !== ""
            text: panel.inspector.summary
            wrapMode: Text.Wrap
            lineHeight: 1.15
        }

        SelectionForm {
            width: column.width
            bottomPadding: Theme.gap
            visible: panel.inspector.hasSubject
            form: panel.editor.form
        }

        Facts {
            objectName: "fact"
            width: column.width
            rows: panel.inspector.facts
        }

        Heading {
            visible: panel.inspector.list.count > 0
            text: panel.inspector.listTitle
        }

        Repeater {
            model: panel.inspector.list

            ListRow {
                width: column.width
                wraps: true
            }
        }

        MapKey {
            width: column.width
            visible: !panel.inspector.hasSubject
            roads: panel.editor.layers.roadLegend
            rows: panel.editor.town.key
        }
    }
}
