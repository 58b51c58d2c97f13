// One menu's shortcuts on the shortcut sheet.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Column {
    id: group

    /// A `title`, and `lines` that are each a name and its keys.
    required property var modelData

    Heading {
        text: group.modelData.title
    }

    Repeater {
        model: group.modelData.lines

        PlainText {
            id: line

            required property var modelData

            width: group.width
            height: 24
            rightPadding: keys.width + Theme.gap
            text: modelData[0]
            Accessible.role: Accessible.StaticText
            Accessible.name: text + ": " + keys.text

            Caption {
                id: keys

                objectName: "shortcut:" + line.text
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                padding: 2
                leftPadding: 6
                rightPadding: 6
                text: line.modelData[1]
                color: Theme.text

                Plate {
                    z: -1
                    anchors.fill: parent
                }
            }
        }
    }
}
