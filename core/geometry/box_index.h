// Spatial search over a fixed set of boxes.
#pragma once

#include "core/runtime/base/box.h"

#include <cstddef>
#include <memory>
#include <vector>

namespace kerbside {

/// Immutable, cheap to copy, and safe to search from several threads.
class BoxIndex {
public:
    BoxIndex() = default;
    explicit BoxIndex(const std::vector<Box>& boxes);

    /// Replaces `found` with the positions of the boxes that overlap `area`, in rising order.
    void search(const Box& area, std::vector<std::size_t>& found) const;
    bool anyOverlaps(const Box& area) const;

private:
    struct Tree;
    std::shared_ptr<const Tree> m_tree;
};

} // namespace kerbside
