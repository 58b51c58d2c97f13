// What the window calls each setting, and messages worded with those names.
#pragma once

#include <QString>

#include <string_view>

namespace kerbside::editor {

/// "roads.main.speedMph" gives "Roads: main".
QString settingGroup(const QString& key);
/// "roads.main.speedMph" gives "Speed", since the unit is shown beside the value.
QString settingLabel(const QString& key);
/// "stops.maxWalkM" gives "Stops › Max walk".
QString settingName(const QString& key);

/// The first setting that a message advises on, or nothing.
QString settingIn(const QString& message);
/// The core names settings by their keys, which the command line takes. This puts their names in their place.
/// A key that a file got wrong stays as it is in that file.
QString withSettingNames(const QString& message);
/// A message of the core as a sentence for the window.
QString sentence(std::string_view message);

} // namespace kerbside::editor
