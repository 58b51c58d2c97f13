// Why each kerb near the selected door won or lost, written beside it on the map.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Item {
    id: sheet

    required property VerdictTags tags

    clip: true

    Repeater {
        model: sheet.tags.count

        Plate {
            id: tag

            required property int index
            readonly property var about: sheet.tags.all[index]

            x: about?.box.x ?? 0
            y: about?.box.y ?? 0
            width: about?.box.width ?? 0
            height: about?.box.height ?? 0
            color: Theme.chrome

            PlainText {
                objectName: "kerbTag" + tag.index
                anchors.centerIn: parent
                text: tag.about?.text ?? ""
                color: tag.about?.colour ?? Theme.text
                font: sheet.tags.font
            }
        }
    }
}
