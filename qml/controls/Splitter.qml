// The handle between two panes.
import QtQuick
import QtQuick.Templates
import Kerbside

Rectangle {
    implicitWidth: 4
    implicitHeight: 4
    color: SplitHandle.pressed || SplitHandle.hovered ? Theme.accent : Theme.chrome
}
