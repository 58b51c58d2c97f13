// A field that offers what is typed, and then shows whatever the value has become.
import QtQuick
import Kerbside

Field {
    id: field

    required property string value
    property string unit: ""

    signal offered(string typed)

    function showValue(): void {
        text = value;
        cursorPosition = 0;
    }

    rightPadding: Theme.gap + (unit === "" ? 0 : unitLabel.width + Theme.gap / 2)
    onValueChanged: showValue()
    Component.onCompleted: showValue()
    onEditingFinished: {
        if (text !== value) {
            offered(text);
            showValue();
        }
    }
    // Gives up the keys, so that Undo and Space reach the window.
    onAccepted: focus = false
    Keys.onEscapePressed: {
        showValue();
        focus = false;
    }

    Caption {
        id: unitLabel

        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        text: field.unit
        color: Theme.faintText
    }
}
