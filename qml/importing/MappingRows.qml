// A table's headings or a studio's tags, each with an example and a choice of what it means.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kerbside

Column {
    id: mapping

    required property var rows

    signal chosen(string from, string choice)

    spacing: Theme.gap / 2

    // By count, so that a row keeps the focus when its choice changes.
    Repeater {
        model: mapping.rows.length

        RowLayout {
            id: row

            required property int index
            readonly property var about: mapping.rows[index] ?? {"from": "", "example": "", "choices": [], "chosen": ""}

            width: mapping.width

            PlainText {
                Layout.maximumWidth: 130
                text: row.about.from
            }

            Caption {
                Layout.fillWidth: true
                text: row.about.example
            }

            Choice {
                objectName: mapping.objectName + ":" + row.about.from
                Layout.preferredWidth: 130
                model: row.about.choices
                currentIndex: count > 0 ? row.about.choices.indexOf(row.about.chosen) : -1
                displayText: row.about.chosen
                Accessible.name: qsTr("What %1 means").arg(row.about.from)
                onActivated: mapping.chosen(row.about.from, currentText)
            }
        }
    }
}
