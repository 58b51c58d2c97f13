// Release 0.1 installed this header as core/fares/quote.h.
#pragma once

#include "core/trips/quote.h"
