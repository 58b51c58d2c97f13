#include "core/project/edit_list.h"

#include "core/base/input_error.h"
#include "core/runtime/base/random.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {

std::string freshId(std::string_view prefix, std::string_view words, Vec3 pos,
                    const std::function<bool(const std::string&)>& isTaken)
{
    StableHash hash;
    hash.add(words);
    hash.add(static_cast<std::int64_t>(std::llround(pos.x * 1000)));
    hash.add(static_cast<std::int64_t>(std::llround(pos.y * 1000)));
    std::string id;
    do {
        id = fmt::format("{}-{:06x}", prefix, hash.value() & 0xffffffU);
        hash.add(id);
    } while (isTaken(id));
    return id;
}

std::string addEdit(Edits& edits, Edit edit)
{
    edit.id = freshId(
        "edit", describeEdit(edit), positionOfEdit(edit).value_or(Vec3()),
        [&edits](const std::string& id) { return std::ranges::find(edits, id, &Edit::id) != edits.end(); });
    edits.push_back(std::move(edit));
    return edits.back().id;
}

Edit& editWithId(Edits& edits, const std::string& id)
{
    const auto found = std::ranges::find(edits, id, &Edit::id);
    if (found == edits.end()) {
        throw InputError(fmt::format("the project has no edit {}", id));
    }
    return *found;
}

} // namespace kerbside
