// Release 0.1 installed this header as core/fares/tariff.h.
#pragma once

#include "core/tariff/tariff.h"
