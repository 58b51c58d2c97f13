// The selection's fields, and a button for each action that suits it.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Column {
    id: column

    required property EditForm form

    spacing: Theme.gap / 2

    Flow {
        width: column.width
        spacing: Theme.gap / 2

        Repeater {
            model: column.form.actions

            FlatButton {
                required property var modelData

                objectName: "do:" + modelData.key
                visible: modelData.shortName !== "" && column.form.offered.indexOf(modelData.key) >= 0
                text: modelData.shortName
                tip: modelData.tip
                symbol: modelData.icon || "dot"
                labelled: true
                horizontalPadding: 7
                onClicked: column.form.run(modelData.key)

                Plate {
                    anchors.fill: parent
                    z: -2
                }
            }
        }
    }

    Repeater {
        model: column.form

        FormRow {
            width: column.width
            form: column.form
        }
    }
}
