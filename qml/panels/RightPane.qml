// The inspector and the settings, as two tabs.
import QtQuick
import Kerbside

Rectangle {
    id: pane

    required property Editor editor
    property bool showsSettings: false

    color: Theme.panel

    Connections {
        target: pane.editor.scene

        function onInspected(): void {
            pane.showsSettings = false;
            inspector.contentY = 0;
        }
    }

    Row {
        x: Theme.gap / 2
        y: 3
        spacing: 2

        FlatButton {
            objectName: "inspectorTab"
            text: qsTr("Inspector")
            tip: ""
            symbol: "inspect"
            labelled: true
            current: !pane.showsSettings
            onClicked: pane.showsSettings = false
        }

        FlatButton {
            objectName: "settingsTab"
            text: qsTr("Settings")
            tip: ""
            symbol: "settings"
            labelled: true
            current: pane.showsSettings
            onClicked: pane.showsSettings = true
        }
    }

    InspectorPanel {
        id: inspector

        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        visible: !pane.showsSettings
        editor: pane.editor
    }

    SettingsList {
        objectName: "settings"
        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        visible: pane.showsSettings
        rows: pane.editor.town.settings
    }
}
