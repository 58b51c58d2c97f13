// The title of a section within a panel.
import QtQuick
import Kerbside

Caption {
    topPadding: Theme.margin
    bottomPadding: Theme.gap / 2
    font.weight: Font.DemiBold
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 0.6
    Accessible.role: Accessible.Heading
    Accessible.name: text
}
