// The mouse and the keys of a list whose rows can be chosen, and its right-click menu.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

RowView {
    id: list

    required property ChoiceList rows
    /// What choosing a row does, for the menu. Empty where it does nothing.
    property string chooseText: qsTr("Show on the map")
    /// Gives the menu's own entries for the selection.
    property var menuEntries: () => []

    function clickRow(index: int, selected: bool, mouse: MouseEvent, item: Item): void {
        currentIndex = index;
        forceActiveFocus();
        if (mouse.button === Qt.RightButton) {
            openMenu(selected, item.mapToItem(list, mouse.x, mouse.y));
        } else {
            rows.click(index, mouse.modifiers);
        }
    }

    function openMenu(selected: bool, at: point): void {
        const index = currentIndex;
        if (!selected) {
            rows.select(index);
        }
        const first = chooseText === "" ? [] : [{"text": chooseText, "trigger": () => rows.choose(index)}];
        const last = [{"text": qsTr("Copy the row's text"), "trigger": () => rows.copy(index)}];
        if (rows.takesSeveral) {
            last.push({"text": qsTr("Select every row"), "trigger": () => rows.selectAll()});
        }
        menu.offer(first.concat(menuEntries(), last), at);
    }

    model: rows
    activeFocusOnTab: true
    ScrollBar.vertical: ThinScrollBar {}
    Keys.onReturnPressed: event => rows.click(currentIndex, event.modifiers)
    Keys.onEnterPressed: event => rows.click(currentIndex, event.modifiers)
    Keys.onMenuPressed: {
        if (currentItem) {
            openMenu(false, currentItem.mapToItem(list, Theme.margin, currentItem.height));
        }
    }
    Keys.onShortcutOverride: event => event.accepted = rows.takesSeveral && event.matches(StandardKey.SelectAll)
    Keys.onPressed: event => {
        if (rows.takesSeveral && event.matches(StandardKey.SelectAll)) {
            rows.selectAll();
            event.accepted = true;
        }
    }

    RightClickMenu {
        id: menu

        parent: list
    }
}
