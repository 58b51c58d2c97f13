// Watches for vehicles whose bodies pass through each other.
#pragma once

#include "core/review/inquiry.h"

#include <map>
#include <utility>

namespace kerbside {

class OverlapWatch {
public:
    void look(Inquiry& inquiry, double t);

private:
    struct Contact {
        Spell spell;
        /// The moment at which the two were last found to overlap, and the look that found it.
        double seenT = 0;
        double lookT = 0;
    };

    void compare(Inquiry& inquiry, const Track& one, const Track& other, double lookT);

    std::map<std::pair<VehicleId, VehicleId>, Contact> m_contacts;
};

} // namespace kerbside
