#include "core/project/setting_groups.h"

namespace kerbside::setting {

Specs reviewSettings()
{
    return {
        number({"trace.everyS", "0.1", "The time between the samples that are reviewed and traced."}, "s",
               {0.001, 60}, FIELD(review.traceEveryS)),
        number({"review.offLaneM", "3", "The lane error at which a vehicle counts as off its lane."}, "m",
               {0.01, 100}, FIELD(review.offLaneM)),
        number({"review.offLaneS", "1", "How long it must stay off its lane to be an incident."}, "s",
               {0, 600}, FIELD(review.offLaneS)),
    };
}

} // namespace kerbside::setting
