// A whole number of the fleet's plan, laid out like a setting.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: row

    required property string name
    required property string label
    required property int value
    required property int digits

    signal offered(int number)

    PlainText {
        Layout.fillWidth: true
        text: row.label
    }

    ValueField {
        objectName: row.name
        Layout.preferredWidth: Math.round(row.width * 0.55)
        value: row.value
        validator: RegularExpressionValidator { regularExpression: new RegExp("\\d{0," + row.digits + "}") }
        Accessible.name: row.label
        onOffered: typed => row.offered(Number(typed))
    }
}
