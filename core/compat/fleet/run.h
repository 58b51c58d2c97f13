// Release 0.1 installed this header as core/fleet/run.h.
#pragma once

#include "core/run/run.h"
#include "core/tariff/tariff.h"
