// A few figures, beside the charts that they sum up.
import QtQuick
import QtQuick.Layouts
import Kerbside

Panel {
    id: panel

    required property RowList rows

    Layout.preferredWidth: 190
    Layout.fillHeight: true
    clip: true

    ScrollPage {
        anchors.fill: parent

        Facts {
            objectName: panel.objectName
            width: parent.width
            rows: panel.rows
        }
    }
}
