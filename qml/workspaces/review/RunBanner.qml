// Something that the designer must know about a run, over the map.
import QtQuick
import QtQuick.Layouts
import Kerbside

Plate {
    id: banner

    required property string text
    property bool failure: false
    property bool offersLogSettings: false
    property bool offersAlignment: false

    signal dismissed
    signal logSettingsWanted
    signal alignmentWanted

    width: parent.width
    height: row.implicitHeight + Theme.gap
    visible: text !== ""
    border.color: failure ? Theme.danger : Theme.line
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    // Keeps clicks from the map underneath.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    RowLayout {
        id: row

        x: Theme.margin
        y: Theme.gap / 2
        width: banner.width - Theme.margin - Theme.gap / 2
        spacing: Theme.gap

        Icon {
            name: banner.failure ? "error" : "warning"
            color: banner.failure ? Theme.danger : Theme.secondSeries
        }

        PlainText {
            objectName: banner.objectName + ":text"
            Layout.fillWidth: true
            text: banner.text
            wrapMode: Text.Wrap
            maximumLineCount: 12
        }

        PushButton {
            objectName: banner.objectName + ":align"
            visible: banner.offersAlignment
            text: qsTr("Line up")
            tip: qsTr("Move, turn and scale this project's logs to fit the roads")
            symbol: "fit"
            onClicked: banner.alignmentWanted()
        }

        PushButton {
            objectName: banner.objectName + ":settings"
            visible: banner.offersLogSettings && !banner.offersAlignment
            text: qsTr("Log settings")
            tip: qsTr("The log is read again when you change one")
            symbol: "settings"
            onClicked: banner.logSettingsWanted()
        }

        FlatButton {
            objectName: banner.objectName + ":dismiss"
            text: qsTr("Dismiss")
            symbol: "close"
            onClicked: banner.dismissed()
        }
    }
}
