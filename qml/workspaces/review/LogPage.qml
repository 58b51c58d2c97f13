// Calibrating the game's driver to the run under review, and the settings by which logs are read.
pragma ComponentBehavior: Bound

import QtQuick
import Kerbside

ScrollPage {
    id: page

    required property ReviewWorkspace workspace
    readonly property CalibrationBench bench: workspace.calibration

    objectName: "logSettings"

    Row {
        spacing: Theme.gap
        topPadding: Theme.gap / 2
        bottomPadding: Theme.gap / 2

        PushButton {
            objectName: "calibrate"
            enabled: page.workspace.hasRun && !page.bench.job.running
            text: qsTr("Calibrate")
            tip: qsTr("Fit the game's driver to this run")
            symbol: "wheel"
            onClicked: page.bench.calibrate()
        }

        PushButton {
            objectName: "adoptDriver"
            visible: page.bench.findings.count > 0
            enabled: !page.bench.adopted
            primary: enabled
            text: page.bench.adopted ? qsTr("In the project") : qsTr("Use in project")
            tip: qsTr("The fleet and the stress test will then drive as this game does")
            symbol: "tick"
            onClicked: page.bench.adopt()
        }
    }

    JobProgress {
        objectName: "calibrating"
        width: parent.width
        job: page.bench.job
    }

    Repeater {
        model: page.bench.findings

        ListRow {
            objectName: "finding:" + title
            width: page.width - 2 * Theme.margin
            inset: 0
            wraps: true
        }
    }

    Caption {
        width: parent.width
        topPadding: Theme.gap
        visible: text !== ""
        text: page.bench.job.error || page.bench.notes
        wrapMode: Text.Wrap
    }

    SettingColumn {
        objectName: page.objectName
        rows: page.workspace.lists.logSettings
    }
}
