// Why a slot's file could not be opened, how its log was lined up, and how its run differs from the open town.
import QtQuick
import Kerbside

Column {
    id: banners

    required property RunSlot slot
    /// The differences that have been read and put away.
    property string dismissed: ""
    /// The title and the offer of the alignment that has been put away.
    property string dismissedAlignment: ""
    readonly property string alignmentKey: slot.title + slot.canAlign
    readonly property string differences: slot.differences === "" ? "" : slot.title + ": " + slot.differences

    signal logSettingsWanted
    signal alignmentWanted

    width: parent.width
    spacing: Theme.gap / 2

    RunBanner {
        objectName: banners.objectName + "Error"
        text: banners.slot.job.error
        failure: true
        offersLogSettings: banners.slot.wantsLog
        offersAlignment: banners.slot.canAlign
        onDismissed: banners.slot.job.cancel()
        onLogSettingsWanted: banners.logSettingsWanted()
        onAlignmentWanted: banners.alignmentWanted()
    }

    RunBanner {
        objectName: banners.objectName + "Alignment"
        text: banners.alignmentKey === banners.dismissedAlignment ? "" : banners.slot.alignment
        offersAlignment: banners.slot.canAlign
        onDismissed: banners.dismissedAlignment = banners.alignmentKey
        onAlignmentWanted: banners.alignmentWanted()
    }

    RunBanner {
        objectName: banners.objectName + "Differences"
        text: banners.differences === banners.dismissed ? "" : banners.differences
        onDismissed: banners.dismissed = banners.differences
    }
}
