// What the map's colours and symbols mean.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Column {
    id: key

    required property RowList roads
    required property RowList rows

    Heading {
        text: qsTr("Key")
    }

    Grid {
        columns: 2
        flow: Grid.TopToBottom

        Repeater {
            model: key.roads

            ListRow {
                width: key.width / 2
            }
        }

        Repeater {
            model: key.rows

            ListRow {
                width: key.width / 2
            }
        }
    }
}
