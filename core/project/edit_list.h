// Finding, adding and sorting through a project's edits.
#pragma once

#include "core/project/edits.h"

#include <algorithm>
#include <functional>
#include <string>

namespace kerbside {

/// Adds it under a new id, and gives that. The id comes from the edit itself, so that two people who edit
/// copies of one project do not pick the same.
std::string addEdit(Edits& edits, Edit edit);

/// An id such as "edit-1a2b3c" that `isTaken` does not know, made from some words and a position.
std::string freshId(std::string_view prefix, std::string_view words, Vec3 pos,
                    const std::function<bool(const std::string&)>& isTaken);

/// Throws InputError where there is none.
Edit& editWithId(Edits& edits, const std::string& id);

/// Null where no edit of that kind has the id. `edits` is an `Edits`, which may be constant.
template <class Kind>
auto* findEdit(auto& edits, std::string_view id)
{
    const auto found = std::ranges::find(edits, id, &Edit::id);
    return found == edits.end() ? nullptr : std::get_if<Kind>(&found->what);
}

template <class... Kinds>
Edits editsOf(const Edits& edits)
{
    Edits found;
    for (const Edit& edit : edits) {
        if ((std::holds_alternative<Kinds>(edit.what) || ...)) {
            found.push_back(edit);
        }
    }
    return found;
}

/// Removes each edit of one kind that `matches`, and says how many there were.
template <class Kind, class Test>
std::size_t removeEdits(Edits& edits, const Test& matches)
{
    return std::erase_if(edits, [&matches](const Edit& edit) {
        const Kind* what = edit.as<Kind>();
        return what != nullptr && matches(*what);
    });
}

} // namespace kerbside
