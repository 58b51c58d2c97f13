// Asks where to save the project.
import QtQuick
import Kerbside

PathDialog {
    title: qsTr("Save the project as")
    filter: qsTr("Kerbside projects (*.kerbside)")
    replaces: visible && files.wouldReplace(typed)
    onAboutToShow: typed = files.suggestedPath()
    onChosen: files.saveAs(typed)
    onCancelled: files.cancelQuestion()
}
