// Small text that explains something else.
import QtQuick
import Kerbside

PlainText {
    color: Theme.dimText
    font.pixelSize: Theme.smallFont
}
