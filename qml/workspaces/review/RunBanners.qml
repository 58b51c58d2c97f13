// Why a slot's file could not be opened, and how its run differs from the open town.
import QtQuick
import Kerbside

Column {
    id: banners

    required property RunSlot slot
    /// The differences that have been read and put away.
    property string dismissed: ""
    readonly property string differences: slot.differences === "" ? "" : slot.title + ": " + slot.differences

    signal logSettingsWanted

    width: parent.width
    spacing: Theme.gap / 2

    RunBanner {
        objectName: banners.objectName + "Error"
        text: banners.slot.job.error
        failure: true
        offersLogSettings: banners.slot.wantsLog
        onDismissed: banners.slot.job.cancel()
        onLogSettingsWanted: banners.logSettingsWanted()
    }

    RunBanner {
        objectName: banners.objectName + "Differences"
        text: banners.differences === banners.dismissed ? "" : banners.differences
        onDismissed: banners.dismissed = banners.differences
    }
}
