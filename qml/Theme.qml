// Colours and sizes of everything around the map. The map's own colours are in map_style.h.
pragma Singleton
import QtQuick

QtObject {
    readonly property color chrome: "#14171c"
    readonly property color panel: "#1f232a"
    readonly property color raised: "#2a2f38"
    readonly property color field: "#161a20"
    readonly property color line: "#343a45"
    readonly property color grid: "#2a2f38"
    readonly property color hover: "#14ffffff"
    readonly property color text: "#dfe3ea"
    readonly property color dimText: "#99a2b0"
    readonly property color faintText: "#6a7382"
    readonly property color accent: "#5aa9ff"
    readonly property color accentWash: "#305aa9ff"
    readonly property color textOnAccent: "#0a1420"
    readonly property color danger: "#f4713b"
    readonly property color secondSeries: "#e9b43c"
    readonly property color better: "#35b896"

    readonly property int gap: 8
    readonly property int margin: 12
    readonly property int radius: 4
    readonly property int iconSize: 16
    readonly property int controlHeight: 26
    readonly property int headerHeight: 34
    readonly property int smallFont: 11
    readonly property int largeFont: 15
}
