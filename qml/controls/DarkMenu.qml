// A menu in the theme's colours.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

Menu {
    padding: Theme.gap / 2
    background: Plate {
        implicitWidth: 270
    }
}
