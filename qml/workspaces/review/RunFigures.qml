// The whole run's figures, beside the second run's where there is one, and what was assumed in reading them.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

ScrollPage {
    id: page

    required property ReviewWorkspace workspace
    readonly property var figures: workspace.lists.figures
    readonly property bool compares: workspace.second.title !== ""
    readonly property int cellWidth: 66

    Caption {
        topPadding: Theme.gap
        visible: page.figures.length === 0 && page.workspace.hasRun
        text: page.workspace.first.job.running ? qsTr("These follow when the review ends.") : qsTr("The review was cancelled.")
    }

    Row {
        anchors.right: parent.right
        visible: page.compares

        Caption {
            width: page.cellWidth
            horizontalAlignment: Text.AlignRight
            text: qsTr("This run")
            color: Theme.accent
        }

        Caption {
            width: page.cellWidth
            horizontalAlignment: Text.AlignRight
            text: qsTr("Ghosts")
            color: Theme.secondSeries
        }
    }

    // By count, so that a live run changes the rows' text without making them again.
    Repeater {
        model: page.figures.length

        Row {
            id: row

            required property int index
            readonly property var figure: page.figures[index] ?? {"name": "", "first": "", "second": "", "lead": 0}

            height: 22
            Accessible.role: Accessible.StaticText
            Accessible.name: [figure.name, figure.first, figure.second].join(" ")

            PlainText {
                width: page.width - 2 * Theme.margin - page.cellWidth * (page.compares ? 2 : 1)
                height: row.height
                text: row.figure.name
                color: Theme.dimText
            }

            Repeater {
                model: page.compares ? ["first", "second"] : ["first"]

                PlainText {
                    required property string modelData
                    required property int index
                    readonly property bool leads: row.figure.lead === index + 1

                    objectName: modelData + ":" + row.figure.name
                    width: page.cellWidth
                    height: row.height
                    horizontalAlignment: Text.AlignRight
                    text: row.figure[modelData]
                    color: leads ? Theme.better : Theme.text
                    font.weight: leads ? Font.Bold : Font.Normal
                }
            }
        }
    }

    Heading {
        visible: notes.visible
        text: qsTr("Notes")
    }

    Caption {
        id: notes

        objectName: "runNotes"
        width: parent.width
        visible: text !== ""
        text: page.workspace.lists.notes
        wrapMode: Text.Wrap
    }
}
