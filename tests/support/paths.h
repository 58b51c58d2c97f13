// Where tests find the project's own files and the real levels that are kept outside it.
#pragma once

#include <QString>

namespace kerbside::test {

/// A path in the checkout, such as "packaging/samples/town.level.json".
QString sourcePath(const QString& relative);

/// A path in the folder of real levels, such as "osm/uk_leeds.osm". The folder is `KERBSIDE_LEVELS` if that
/// is set, and otherwise ../shared/levels beside the checkout.
QString realLevelPath(const QString& relative);

bool haveRealLevels();

} // namespace kerbside::test

#define SKIP_WITHOUT_REAL_LEVELS()                                                                           \
    if (!kerbside::test::haveRealLevels()) {                                                                 \
        QSKIP("the real levels are not part of the project; set KERBSIDE_LEVELS to their folder");           \
    }
