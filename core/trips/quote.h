// One journey from place to place, with its fare or the reason why it cannot be made.
#pragma once

#include "core/bake.h"
#include "core/routing/blockage.h"
#include "core/runtime/routing/router.h"

#include <optional>
#include <string>

namespace kerbside {

struct Quote {
    /// Absent where the journey cannot be made.
    std::optional<Route> route;
    Money fare = 0;
    /// Why there is no route.
    std::string refusal;
    /// Where roads, and not only the want of a stop, are in the way.
    std::optional<Blockage> blockage;
    /// How the fare is made up.
    Price price;
};

/// `router` must be over the bake's graph. With no occasion, it is an ordinary cab when the clock starts.
Quote quoteJourney(const Bake& bake, Router& router, PlaceId from, PlaceId to,
                   const std::optional<Occasion>& occasion = {});

} // namespace kerbside
