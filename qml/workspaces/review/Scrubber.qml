// Lies over every row of the timeline: draws the playhead and the loop, and takes the mouse.
import QtQuick
import Kerbside

MouseArea {
    id: scrubber

    enum Drag { Scrub, Loop, Pan, None }

    required property ReviewWorkspace workspace
    required property RulerTrack ruler
    readonly property Playhead playhead: workspace.playhead
    readonly property int marker: containsMouse && !pressed ? ruler.incidentAt(Qt.point(mouseX, mouseY)) : -1
    property int dragging: Scrubber.None
    /// The loop's other end, or the last place of a pan.
    property real held: 0

    /// The far end of the loop where a press on the ruler takes hold of the near one, and otherwise the press.
    function loopAnchor(event: var): real {
        const near = place => playhead.looping && event.y < ruler.height && Math.abs(place * width - event.x) < 5;
        return near(playhead.loopFrom) ? playhead.loopTo : near(playhead.loopTo) ? playhead.loopFrom : event.x / width;
    }

    function dragTo(place: real): void {
        if (dragging === Scrubber.Scrub) {
            playhead.scrubTo(place);
        } else if (dragging === Scrubber.Loop) {
            playhead.loopBetween(held, place);
        } else if (dragging === Scrubber.Pan) {
            playhead.panBy(held - place);
            held = place;
        }
    }

    acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
    hoverEnabled: true
    preventStealing: true
    clip: true
    cursorShape: marker >= 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Timeline")
    Accessible.description: playhead.clock
    onPressed: event => {
        const incident = ruler.incidentAt(Qt.point(event.x, event.y));
        held = event.button === Qt.LeftButton ? loopAnchor(event) : event.x / width;
        if (event.button !== Qt.LeftButton) {
            dragging = Scrubber.Pan;
        } else if (event.modifiers & Qt.ShiftModifier || held !== event.x / width) {
            dragging = Scrubber.Loop;
        } else if (incident >= 0) {
            dragging = Scrubber.None;
            workspace.lists.incidents.choose(incident);
        } else {
            dragging = Scrubber.Scrub;
            dragTo(event.x / width);
        }
    }
    onPositionChanged: event => {
        if (pressed) {
            dragTo(event.x / width);
        }
    }
    onWheel: event => {
        const sideways = event.modifiers & Qt.ShiftModifier ? event.angleDelta.y : event.angleDelta.x;
        if (sideways !== 0) {
            playhead.panBy(-sideways / 1200);
        } else {
            playhead.zoomAt(event.x / width, Math.pow(1.4, event.angleDelta.y / 120));
        }
    }

    Rectangle {
        objectName: "loopRange"
        x: Math.max(scrubber.playhead.loopFrom, -0.1) * scrubber.width
        y: -1
        width: Math.min(scrubber.playhead.loopTo, 1.1) * scrubber.width - x
        height: scrubber.height + 2
        visible: scrubber.playhead.looping
        color: Theme.hover
        border.color: Theme.faintText

        Rectangle {
            width: parent.width
            height: 4
            color: Theme.text
        }
    }

    Rectangle {
        x: Math.round(Math.max(-1, Math.min(scrubber.playhead.place, 2)) * (scrubber.width - 1))
        width: 1
        height: scrubber.height
        color: Theme.text

        Rectangle {
            x: Math.max(-parent.x, Math.min(-Math.round(width / 2), scrubber.width - parent.x - width))
            width: clock.width + Theme.gap
            height: 16
            radius: 3
            visible: parent.x >= 0 && parent.x < scrubber.width
            color: Theme.text

            Caption {
                id: clock

                anchors.centerIn: parent
                text: scrubber.playhead.clock
                color: Theme.textOnAccent
                font.weight: Font.DemiBold
            }
        }
    }

    Tip {
        x: Math.max(0, Math.min(scrubber.mouseX - width / 2, scrubber.width - width))
        y: -height - 2
        delay: 0
        text: scrubber.ruler.describe(scrubber.marker)
        visible: scrubber.marker >= 0
    }
}
