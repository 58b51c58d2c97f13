// What can be saved of the run under review, or of the live fleet.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

DarkMenu {
    id: menu

    required property ReviewCommands commands

    title: qsTr("Save from the run")

    CommandItem {
        command: Command {
            text: qsTr("Run file…")
            onTriggered: menu.commands.askToSave(RunSaver.Run, qsTr("Save the run as"))
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("HTML report…")
            onTriggered: menu.commands.askToSave(RunSaver.Report, qsTr("Save the report as"))
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("Charts as PNG…")
            onTriggered: menu.commands.askToSave(RunSaver.Charts, qsTr("Save the charts as"))
        }
    }

    MenuSeparator {}

    CommandItem {
        command: Command {
            text: qsTr("Incidents as CSV…")
            onTriggered: menu.commands.askToSave(RunSaver.Incidents, qsTr("Save the incidents as"))
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("Edges as CSV…")
            onTriggered: menu.commands.askToSave(RunSaver.Edges, qsTr("Save the edges' figures as"))
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("Vehicles as CSV…")
            onTriggered: menu.commands.askToSave(RunSaver.Vehicles, qsTr("Save the vehicles' figures as"))
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("Rides as CSV…")
            onTriggered: menu.commands.askToSave(RunSaver.Rides, qsTr("Save the rides as"))
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("Charts as CSV…")
            onTriggered: menu.commands.askToSave(RunSaver.Series, qsTr("Save the charts' data as"))
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("Samples as CSV…")
            onTriggered: menu.commands.askToSave(RunSaver.Samples, qsTr("Save the samples as"))
        }
    }
}
