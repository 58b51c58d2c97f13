// Holds one pane of each workspace, and shows that of the one in front.
pragma ComponentBehavior: Bound
import QtQuick

Item {
    id: stack

    /// An Item, or null, for each workspace.
    required property var items
    /// An index into `items`, or -1 to show them all.
    required property int shown

    Repeater {
        model: stack.items.length

        Item {
            id: holder

            required property int index

            anchors.fill: parent
            visible: stack.shown === index || stack.shown < 0
            Component.onCompleted: {
                const pane = stack.items[index];
                if (pane) {
                    pane.parent = holder;
                    pane.anchors.fill = holder;
                }
            }
        }
    }
}
