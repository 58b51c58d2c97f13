#include "tests/support/paths.h"

#include <QDir>

namespace kerbside::test {

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QStringLiteral(KERBSIDE_SOURCE_DIR "/") + relative);
}

QString realLevelPath(const QString& relative)
{
    const QString folder = qEnvironmentVariable("KERBSIDE_LEVELS", sourcePath("../shared/levels"));
    return QDir::cleanPath(folder + "/" + relative);
}

bool haveRealLevels()
{
    return QDir(realLevelPath("osm")).exists();
}

} // namespace kerbside::test
