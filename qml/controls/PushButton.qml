// A labelled button with an outline, for use among text.
import QtQuick
import Kerbside

FlatButton {
    implicitHeight: Theme.controlHeight
    labelled: true

    Plate {
        z: -2
        anchors.fill: parent
    }
}
