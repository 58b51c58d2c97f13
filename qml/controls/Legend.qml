// What a layer's colours mean.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Column {
    id: legend

    required property RowList rows

    width: parent.width

    Repeater {
        model: legend.rows

        ListRow {
            objectName: legend.objectName + ":" + title
            width: legend.width
            height: 22
            inset: 1
        }
    }
}
