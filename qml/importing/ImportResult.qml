// The town that an import would give: its map, its counts, and what was left out.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kerbside

ColumnLayout {
    id: result

    required property ImportPreview preview

    spacing: Theme.gap

    Plate {
        Layout.fillWidth: true
        implicitHeight: message.height + 2 * Theme.gap
        visible: result.preview.error !== "" || result.preview.unitQuestion !== ""
        border.color: result.preview.error !== "" ? Theme.danger : Theme.secondSeries
        Accessible.role: Accessible.AlertMessage
        Accessible.name: result.preview.error || result.preview.unitQuestion

        Column {
            id: message

            x: Theme.margin
            y: Theme.gap
            width: parent.width - 2 * Theme.margin
            spacing: Theme.gap

            PlainText {
                objectName: "importError"
                width: message.width
                visible: text !== ""
                text: result.preview.error
                wrapMode: Text.Wrap
            }

            PlainText {
                objectName: "unitQuestion"
                width: message.width
                visible: text !== ""
                text: result.preview.unitQuestion
                wrapMode: Text.Wrap
            }

            Flow {
                width: message.width
                spacing: Theme.gap

                Repeater {
                    model: result.preview.unitAnswers

                    PushButton {
                        required property var modelData

                        objectName: "unit:" + modelData.unitM
                        text: modelData.label
                        tip: qsTr("Read one unit as %1 m").arg(modelData.unitM)
                        symbol: "mend"
                        onClicked: result.preview.set("import.unitM", modelData.unitM)
                    }
                }
            }
        }
    }

    RowLayout {
        Layout.preferredHeight: 300
        spacing: Theme.margin
        opacity: result.preview.busy ? 0.5 : 1

        Plate {
            Layout.fillWidth: true
            Layout.fillHeight: true
            color: Theme.field

            DrawingView {
                objectName: "importMap"
                anchors.fill: parent
                anchors.margins: 1
                clip: true
                drawing: result.preview.map
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Map of the roads and doors that were read")
            }
        }

        Facts {
            objectName: "imported"
            Layout.preferredWidth: 190
            Layout.alignment: Qt.AlignTop
            rows: result.preview.counts
        }
    }

    Heading {
        topPadding: Theme.gap / 2
        bottomPadding: 0
        text: qsTr("Left out or assumed")
    }

    JumpList {
        objectName: "importNotes"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 150
        rows: result.preview.notes
        wraps: true
        chooseText: ""
        emptyText: result.preview.counts.count > 0 ? qsTr("Nothing") : ""
        Accessible.name: qsTr("Left out or assumed")
    }
}
