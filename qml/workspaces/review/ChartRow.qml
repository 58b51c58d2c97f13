// One chart of the timeline, with its name and its value at the playhead.
import QtQuick
import QtQuick.Layouts
import Kerbside

Item {
    id: row

    required property ReviewWorkspace workspace
    required property int chart
    required property string title
    required property int gutter

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredHeight: 2
    clip: true
    Accessible.role: Accessible.Chart
    Accessible.name: title
    Accessible.description: track.reading

    Flow {
        x: Theme.margin
        width: row.gutter - x - Theme.gap / 2
        anchors.verticalCenter: parent.verticalCenter

        Caption {
            width: parent.width
            text: row.title
        }

        PlainText {
            objectName: "reading:" + row.title
            rightPadding: Theme.gap
            text: track.reading || "–"
            color: Theme.accent
        }

        PlainText {
            text: track.secondReading
            color: Theme.secondSeries
        }
    }

    Rectangle {
        anchors.fill: track
        color: Theme.field
    }

    ChartTrack {
        id: track

        objectName: "chart:" + row.title
        anchors.fill: parent
        anchors.leftMargin: row.gutter
        workspace: row.workspace
        chart: row.chart
        accent: Theme.accent
    }
}
