// What the congestion layer shows: the whole run or its last minute, and what the colours mean.
import QtQuick
import Kerbside

Column {
    id: key

    required property CongestionView view

    TickRow {
        objectName: "congestionLately"
        text: qsTr("Last minute only")
        tip: qsTr("Recent delay and the queues as they are now, in place of the whole run and its longest queues")
        ticked: key.view.lately
        onClicked: key.view.lately = !ticked
    }

    Legend {
        objectName: "congestionKey"
        rows: key.view.legend
    }
}
