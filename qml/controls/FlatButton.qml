// A button with an icon, a label or both.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

AbstractButton {
    id: button

    required property string symbol
    property string tip: text
    property bool labelled: false
    /// Drawn as the one in use, among tabs or as a toggle.
    property bool current: false
    property bool primary: false
    readonly property color ink: !enabled ? Theme.faintText : primary ? Theme.textOnAccent
                                 : current ? Theme.accent : Theme.text

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Theme.controlHeight + 2
    horizontalPadding: labelled ? 10 : 6
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: text
    Accessible.description: tip
    // Space plays the fleet wherever the focus is.
    Keys.onReturnPressed: action ? action.trigger() : clicked()
    // A value that is half typed is taken before the button acts.
    onPressed: {
        if (Window.activeFocusItem instanceof TextInput) {
            forceActiveFocus(Qt.MouseFocusReason);
        }
    }

    background: Rectangle {
        radius: Theme.radius
        color: button.primary ? (button.enabled ? Theme.accent : Theme.raised)
                              : button.current ? Theme.accentWash : "transparent"
        border.color: Theme.text
        border.width: button.visualFocus ? 1 : 0

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: Theme.hover
            visible: button.enabled && button.hovered && !button.down
        }
    }

    contentItem: RowLayout {
        spacing: 6

        Icon {
            name: button.symbol
            color: button.ink
        }

        PlainText {
            Layout.fillWidth: true
            visible: button.labelled
            text: button.text
            color: button.ink
            font.weight: Font.Medium
        }
    }

    Tip {
        text: button.tip
        visible: button.hovered && !button.down && button.tip !== ""
    }
}
