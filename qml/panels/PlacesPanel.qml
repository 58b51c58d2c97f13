// Finds a landmark, street or address.
import QtQuick
import Kerbside

Panel {
    id: panel

    required property TownModels town

    function startSearch(): void {
        search.forceActiveFocus();
        search.selectAll();
    }

    title: qsTr("Places")
    note: town.places.count.toLocaleString(Qt.locale("en_GB"), "f", 0)

    Field {
        id: search

        objectName: "search"
        x: Theme.margin
        width: parent.width - 2 * Theme.margin
        leftPadding: Theme.iconSize + Theme.margin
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

        Icon {
            x: 6
            anchors.verticalCenter: parent.verticalCenter
            name: "search"
            color: Theme.dimText
        }
    }

    JumpList {
        id: list

        objectName: "places"
        anchors.fill: parent
        anchors.topMargin: search.height + Theme.gap
        rows: panel.town.places
        emptyText: panel.town.search === "" ? qsTr("No named places") : qsTr("Nothing matches")
        Accessible.name: panel.title
    }
}
