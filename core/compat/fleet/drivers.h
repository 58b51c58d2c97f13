// Release 0.1 installed this header as core/fleet/drivers.h.
#pragma once

#include "core/fleet/make_drivers.h"
