// Finds a landmark, street or address.
import QtQuick
import Kerbside

Item {
    id: panel

    required property TownModels town
    required property Commands commands
    readonly property EditForm form: commands.editor.form

    function startSearch(): void {
        search.forceActiveFocus();
        search.selectAll();
    }

    SearchField {
        id: search

        objectName: "search"
        x: Theme.margin
        y: Theme.gap / 2
        width: parent.width - 2 * Theme.margin
        placeholderText: qsTr("Landmark, street or address")
        text: panel.town.search
        Accessible.name: qsTr("Search places")
        onTextEdited: {
            panel.town.search = text;
            list.currentIndex = 0;
            list.positionViewAtBeginning();
        }
        onAccepted: {
            list.forceActiveFocus();
            panel.town.places.choose(0);
        }
        Keys.onDownPressed: list.forceActiveFocus()
        Keys.onEscapePressed: {
            panel.town.search = "";
            focus = false;
        }
    }

    JumpList {
        id: list

        objectName: "places"
        anchors.fill: parent
        anchors.topMargin: search.y + search.height + Theme.gap
        anchors.bottomMargin: noDoors.visible ? noDoors.height : 0
        rows: panel.town.places
        menuEntries: () => panel.commands.editsForMenu()
        emptyText: panel.town.search === "" ? qsTr("No named places") : qsTr("Nothing matches")
        Accessible.name: qsTr("Places")
    }

    Column {
        id: noDoors

        x: Theme.margin
        anchors.bottom: parent.bottom
        width: search.width
        topPadding: Theme.gap
        bottomPadding: Theme.margin
        spacing: Theme.gap
        visible: Array.from(panel.form.offered).includes("generate")

        Caption {
            width: noDoors.width
            text: qsTr("This town has no addresses. Add a file that has them, lay rows of houses, or:")
            wrapMode: Text.Wrap
        }

        PushButton {
            objectName: "generateAddresses"
            text: qsTr("Generate addresses")
            tip: qsTr("A numbered door about every 40 m along the streets")
            symbol: "door"
            onClicked: panel.form.run("generate")
        }
    }
}
