// A tooltip in plain text.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

ToolTip {
    id: tip

    width: Math.min(implicitWidth, 340)
    y: parent.height + Theme.gap / 2
    delay: 600
    padding: Theme.gap
    closePolicy: Popup.NoAutoClose
    background: Plate {}
    contentItem: PlainText {
        // Laying out a hidden tip's text would slow every chart that is redrawn.
        text: tip.visible ? tip.text : ""
        wrapMode: Text.Wrap
    }
}
