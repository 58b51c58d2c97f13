// A RowList as names with their values, which can be selected and copied.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Column {
    id: facts

    required property RowList rows

    Repeater {
        model: facts.rows

        Item {
            id: fact

            required property string title
            required property string value

            width: facts.width
            height: Math.max(name.implicitHeight, figure.implicitHeight) + Theme.gap

            PlainText {
                id: name

                y: Theme.gap / 2
                text: fact.title
                color: Theme.dimText
            }

            TextEdit {
                id: figure

                objectName: facts.objectName + ":" + fact.title
                x: name.width + Theme.margin
                y: Theme.gap / 2
                width: fact.width - x
                text: fact.value
                textFormat: TextEdit.PlainText
                color: Theme.text
                selectionColor: Theme.accent
                selectedTextColor: Theme.textOnAccent
                horizontalAlignment: TextEdit.AlignRight
                wrapMode: TextEdit.Wrap
                readOnly: true
                selectByMouse: true
                Accessible.role: Accessible.StaticText
                Accessible.name: fact.title + ": " + fact.value
            }
        }
    }
}
