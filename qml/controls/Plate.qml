// The ground of anything that floats: a menu, a tooltip, a control on the map.
import QtQuick
import Kerbside

Rectangle {
    color: Theme.raised
    border.color: Theme.line
    radius: Theme.radius
}
