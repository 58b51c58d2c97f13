// The fleet's worst and mean lane error over the run.
import QtQuick
import Kerbside

LineChart {
    title: qsTr("Lane error")
    yTitle: qsTr("Error (m)")
    names: [qsTr("Worst"), qsTr("Mean")]
}
