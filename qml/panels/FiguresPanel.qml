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

    Facts {
        objectName: panel.objectName
        x: Theme.margin
        width: parent.width - 2 * Theme.margin
        rows: panel.rows
    }
}
