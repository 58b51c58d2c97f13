#include "app/editor/panels/field_values.h"

#include "core/base/input_error.h"
#include "core/base/units.h"

#include <QObject>

namespace kerbside::editor {

double numberIn(const QString& text)
{
    if (const auto number = parseNumber(text.toStdString())) {
        return *number;
    }
    throw InputError(QObject::tr("\"%1\" is not a number").arg(text).toStdString());
}

QString figure(double value)
{
    return QString::number(std::round(value * 100) / 100 + 0.0, 'g', 12);
}

} // namespace kerbside::editor
