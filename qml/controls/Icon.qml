// One of qml/icons, in any colour.
import QtQuick
import Kerbside

Image {
    required property string name
    property color color: Theme.text

    source: name === "" ? "" : "image://icon/" + name + "/" + String(color).slice(1)
    sourceSize.width: Theme.iconSize
    sourceSize.height: Theme.iconSize
}
