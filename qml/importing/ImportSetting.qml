// One setting of an import. It is greyed where it bears on none of the files.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: row

    required property ImportPreview preview
    required property string key
    required property string label
    property string unit: ""
    property string placeholder: qsTr("from=to; from=to")
    property int fieldWidth: 260
    readonly property var about: preview.settings[key]

    enabled: about.applies

    PlainText {
        Layout.fillWidth: true
        text: row.label

        HoverHandler {
            id: hover
        }

        Tip {
            text: row.about.help
            visible: hover.hovered
        }
    }

    Choice {
        objectName: row.key + ":choice"
        Layout.preferredWidth: 170
        visible: row.about.choices.length > 0
        model: row.about.choices
        currentIndex: count > 0 ? row.about.choices.indexOf(row.about.value) : -1
        Accessible.name: row.label
        Accessible.description: row.about.help
        onActivated: row.preview.set(row.key, currentText)
    }

    ValueField {
        objectName: row.key + ":field"
        Layout.preferredWidth: row.fieldWidth
        visible: row.about.choices.length === 0
        // A unit of zero means the file's own.
        value: row.about.value === "0" ? "" : row.about.value
        placeholderText: row.placeholder
        unit: row.unit
        Accessible.name: row.label
        Accessible.description: row.about.help
        onOffered: typed => row.preview.set(row.key, typed === "" && row.unit !== "" ? "0" : typed)
    }
}
