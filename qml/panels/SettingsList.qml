// An editor for each of a list of settings, which scrolls.
import QtQuick
import Kerbside

ScrollPage {
    id: list

    required property SettingRows rows

    SettingColumn {
        objectName: list.objectName
        rows: list.rows
    }
}
