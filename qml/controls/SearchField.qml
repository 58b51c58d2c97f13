// A field that narrows a list as it is typed in.
import QtQuick
import Kerbside

Field {
    leftPadding: Theme.iconSize + Theme.margin

    Icon {
        x: 6
        anchors.verticalCenter: parent.verticalCenter
        name: "search"
        color: Theme.dimText
    }
}
