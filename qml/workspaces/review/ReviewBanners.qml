// What the designer must know about the runs under review, over the map or the perspective view.
import QtQuick
import Kerbside

Item {
    id: banners

    required property ReviewWorkspace workspace

    signal logSettingsWanted

    Column {
        x: Math.max(144, (banners.width - width) / 2)
        y: Theme.gap
        width: Math.min(640, banners.width - 196)
        spacing: Theme.gap / 2

        RunBanners {
            objectName: "first"
            slot: banners.workspace.first
            onLogSettingsWanted: banners.logSettingsWanted()
            onAlignmentWanted: banners.workspace.lineUpLogs()
        }

        RunBanners {
            objectName: "second"
            slot: banners.workspace.second
            onLogSettingsWanted: banners.logSettingsWanted()
            onAlignmentWanted: banners.workspace.lineUpLogs()
        }

        RunBanner {
            objectName: "saveError"
            text: banners.workspace.saver.job.error
            failure: true
            onDismissed: banners.workspace.saver.job.cancel()
        }
    }
}
