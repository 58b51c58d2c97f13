// The groups of settings that are declared outside setting_list.cpp.
#pragma once

#include "core/project/setting_kinds.h"

// Finds one member of a Settings, however deeply it is nested.
#define FIELD(path) ([](Settings & all) -> auto& { return all.path; })

namespace kerbside::setting {

using Specs = std::vector<SettingSpec>;

Specs fareSettings();
Specs fleetSettings();
Specs trafficSettings();
Specs driverSettings();
Specs reviewSettings();

} // namespace kerbside::setting
