// One constant of the tariff: its field, its slider, and the range in which the solver may move it.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

ColumnLayout {
    id: row

    required property TariffDraft tariff
    required property int index
    readonly property var constant: tariff.constants[index]

    objectName: "tariff:" + constant.key
    spacing: 0

    RowLayout {
        spacing: Theme.gap / 2

        PlainText {
            Layout.fillWidth: true
            text: row.constant.label
        }

        ValueField {
            objectName: row.objectName + ":field"
            Layout.preferredWidth: 88
            value: row.constant.text
            unit: row.tariff.currency
            Accessible.name: row.constant.label
            onOffered: typed => row.tariff.enter(row.index, typed)
        }

        FlatButton {
            objectName: row.objectName + ":lock"
            implicitHeight: Theme.controlHeight
            text: row.constant.unlocked ? qsTr("Solve may change this. Click to lock it")
                                        : qsTr("Locked. Click to let Solve change it")
            symbol: row.constant.unlocked ? "unlocked" : "locked"
            current: row.constant.unlocked
            onClicked: row.tariff.unlock(row.index, !row.constant.unlocked)
        }
    }

    Slider {
        id: slider

        property bool byKey: false

        objectName: row.objectName + ":slider"
        Layout.fillWidth: true
        implicitHeight: 20
        padding: 0
        to: row.constant.most
        value: row.constant.amount
        stepSize: 1
        focusPolicy: Qt.TabFocus
        Accessible.name: row.constant.label
        Keys.onPressed: event => byKey = event.key === Qt.Key_Left || event.key === Qt.Key_Right
        onMoved: row.tariff.slide(row.index, value)
        onPressedChanged: {
            if (!pressed) {
                row.tariff.commit(row.index, byKey);
                byKey = false;
            }
        }

        background: Rectangle {
            y: 8
            width: slider.width
            height: 4
            radius: 2
            color: Theme.line

            Rectangle {
                width: slider.visualPosition * (parent.width - 12) + 6
                height: parent.height
                radius: 2
                color: Theme.accent
            }

            Rectangle {
                x: Math.min(1, row.constant.baseline / slider.to) * (parent.width - 12) + 5
                y: -4
                width: 2
                height: 12
                visible: row.tariff.hasBaseline
                color: Theme.dimText
            }
        }

        handle: Rectangle {
            x: slider.visualPosition * (slider.width - width)
            y: 4
            width: 12
            height: 12
            radius: 6
            color: slider.pressed || slider.visualFocus ? Theme.accent : Theme.text
        }
    }

    RowLayout {
        Layout.bottomMargin: Theme.gap / 2
        visible: row.constant.unlocked
        spacing: Theme.gap / 2

        Caption {
            Layout.fillWidth: true
            text: qsTr("Solve within")
        }

        ValueField {
            objectName: row.objectName + ":lowest"
            Layout.preferredWidth: 60
            implicitHeight: 22
            value: row.constant.lowest
            Accessible.name: qsTr("Lowest %1").arg(row.constant.label)
            onOffered: typed => row.tariff.setRange(row.index, typed, row.constant.highest)
        }

        Caption {
            text: qsTr("to")
        }

        ValueField {
            objectName: row.objectName + ":highest"
            Layout.preferredWidth: 60
            implicitHeight: 22
            value: row.constant.highest
            placeholderText: qsTr("any")
            Accessible.name: qsTr("Highest %1").arg(row.constant.label)
            onOffered: typed => row.tariff.setRange(row.index, row.constant.lowest, typed)
        }
    }
}
