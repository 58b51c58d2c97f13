// All text goes through this, so that a name in a level is never read as markup.
import QtQuick
import Kerbside

Text {
    color: enabled ? Theme.text : Theme.faintText
    textFormat: Text.PlainText
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignVCenter
}
