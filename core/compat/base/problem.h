// Release 0.1 installed this header as core/base/problem.h.
#pragma once

#include "core/level/problem.h"
