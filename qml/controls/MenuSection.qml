// Entries that a workspace adds to the menu bar.
import QtQuick

QtObject {
    /// "file", "edit", "view" or "fleet". With "bar", each entry is a menu of its own.
    required property string menu
    /// Menu items, separators and menus.
    default property list<QtObject> entries
}
