// What one workspace puts in the window: its panes, what floats over the map, and its entries in the menus.
import QtQuick
import Kerbside

Item {
    required property Editor editor
    required property Commands commands

    property Item leftPane
    property Item bottomPane
    /// Without one, the inspector and the settings stand on the right.
    property Item rightPane
    /// The phone is a tab beside the inspector.
    property bool offersPhone: false
    /// Shown while this workspace is in front.
    property Item overMap
    /// The same, but over the perspective view too.
    property Item banners
    /// Shown whichever workspace is in front.
    property Item overEveryMap
    property list<MenuSection> menuSections
    /// Gives its own entries for the map's right-click menu.
    property var mapEntries: () => []

    /// A pane's size is remembered under its name, and starts at the usual one.
    property string rightName: "right"
    property real usualRightWidth: 288
    property real leastRightWidth: 240
    property string bottomName: "charts"
    property real usualBottomHeight: 212
    /// The bottom pane has nothing to show, so it shrinks to its heading.
    property bool bottomIsEmpty: false
}
