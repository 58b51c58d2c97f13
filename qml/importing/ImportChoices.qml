// The files of an import, and the settings that bear on them.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Flickable {
    id: choices

    required property ImportPreview preview
    required property string town

    signal filesWanted

    contentHeight: column.height
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}

    component Setting: ImportSetting {
        width: column.width
        preview: choices.preview
    }

    Column {
        id: column

        width: choices.width - Theme.margin
        spacing: Theme.gap / 2

        Heading {
            topPadding: 0
            text: qsTr("Files")
        }

        Repeater {
            model: choices.preview.files

            RowLayout {
                id: file

                required property var modelData
                required property int index

                width: column.width

                PlainText {
                    objectName: "importFile" + file.index
                    Layout.fillWidth: true
                    text: file.modelData.name
                }

                Caption {
                    objectName: "importFormat" + file.index
                    text: file.modelData.format
                }

                FlatButton {
                    objectName: "removeImportFile" + file.index
                    implicitHeight: Theme.controlHeight
                    enabled: choices.preview.files.length > 1
                    text: qsTr("Leave out %1").arg(file.modelData.path)
                    symbol: "close"
                    onClicked: choices.preview.removeFile(file.modelData.path)
                }
            }
        }

        PushButton {
            text: qsTr("Add a file…")
            tip: qsTr("Such as a table of addresses or of road widths")
            symbol: "plus"
            onClicked: choices.filesWanted()
        }

        TickRow {
            objectName: "joinTown"
            visible: choices.preview.mayJoin
            text: qsTr("Add to the open town, and keep its edits")
            tip: choices.town
            ticked: choices.preview.joins
            onClicked: choices.preview.joins = !ticked
        }

        Heading {
            text: qsTr("Read as")
        }

        Setting {
            key: "rules.driveOn"
            label: qsTr("Driving side")
        }

        Setting {
            key: "import.frame"
            label: qsTr("Frame")
        }

        Setting {
            key: "import.unitM"
            label: qsTr("One unit is")
            unit: qsTr("m")
            placeholder: qsTr("the frame's own")
            fieldWidth: 170
        }

        Setting {
            key: "import.encoding"
            label: qsTr("Encoding, if not Unicode")
            placeholder: "Windows-1252"
            fieldWidth: 170
        }

        Setting {
            key: "import.paths"
            label: qsTr("Splines are")
        }

        Heading {
            visible: columnRules.enabled
            text: qsTr("Columns")
        }

        MappingRows {
            objectName: "column"
            width: column.width
            rows: choices.preview.columns
            onChosen: (from, choice) => choices.preview.mapColumn(from, choice)
        }

        Setting {
            id: columnRules

            visible: enabled
            key: "import.columns"
            label: qsTr("Column rules")
        }

        Heading {
            visible: tagRules.enabled
            text: qsTr("Your own tags")
        }

        MappingRows {
            objectName: "tag"
            width: column.width
            rows: choices.preview.tags
            onChosen: (from, choice) => choices.preview.mapTag(from, choice)
        }

        Setting {
            id: tagRules

            visible: enabled
            key: "import.tags"
            label: qsTr("Tag rules")
        }
    }
}
