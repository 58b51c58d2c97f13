// The inspector, the settings and, where a workspace offers it, the phone, as tabs.
import QtQuick
import Kerbside

Rectangle {
    id: pane

    required property Editor editor
    required property bool offersPhone
    property bool showsSettings: false
    property bool phoneWanted: false
    readonly property bool showsPhone: offersPhone && phoneWanted && !showsSettings

    color: Theme.panel

    Connections {
        target: pane.editor.scene

        function onInspected(): void {
            pane.showsSettings = false;
            pane.phoneWanted = false;
            inspector.contentY = 0;
        }
    }

    Connections {
        target: pane.editor.town

        function onSettingWanted(words: string): void {
            pane.showsSettings = true;
            settingsSearch.text = words;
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
            current: !pane.showsSettings && !pane.showsPhone
            onClicked: pane.showsSettings = pane.phoneWanted = false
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

        FlatButton {
            objectName: "fleetPhoneTab"
            visible: pane.offersPhone
            text: qsTr("Phone")
            tip: ""
            symbol: "phone"
            labelled: true
            current: pane.showsPhone
            onClicked: {
                pane.showsSettings = false;
                pane.phoneWanted = true;
            }
        }
    }

    PhonePanel {
        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        visible: pane.showsPhone
        phone: pane.editor.phone
    }

    InspectorPanel {
        id: inspector

        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        visible: !pane.showsSettings && !pane.showsPhone
        editor: pane.editor
    }

    SearchField {
        id: settingsSearch

        objectName: "settingsSearch"
        x: Theme.margin
        y: Theme.headerHeight + Theme.gap
        width: parent.width - 2 * Theme.margin
        visible: pane.showsSettings
        placeholderText: qsTr("Find a setting")
        Accessible.name: placeholderText
        onTextChanged: {
            settingsList.rows.search(text);
            settingsList.contentY = 0;
        }
    }

    SettingsList {
        id: settingsList

        objectName: "settings"
        anchors.fill: parent
        anchors.topMargin: settingsSearch.y + settingsSearch.height + Theme.gap / 2
        visible: pane.showsSettings
        rows: pane.editor.town.settings
    }

    Caption {
        objectName: "noSettings"
        x: Theme.margin
        y: settingsList.y + Theme.gap
        visible: pane.showsSettings && settingsSearch.text !== "" && settingsList.rows.count === 0
        text: qsTr("No setting has those words.")
    }
}
