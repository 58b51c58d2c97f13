// Release 0.1 installed this header as core/booking/destinations.h.
#pragma once

#include "core/trips/destinations.h"
