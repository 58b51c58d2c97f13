// OpenStreetMap objects as plain values, which keeps the parsers' headers out of other files.
#pragma once

#include "core/base/progress.h"
#include "core/runtime/base/box.h"
#include "importers/common/source.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside::osm {

using ObjectId = std::int64_t;

class Tags {
public:
    void add(std::string_view key, std::string_view value);
    /// Empty where the key is absent.
    std::string_view operator[](std::string_view key) const;
    /// Present, and not "no".
    bool has(std::string_view key) const;
    bool empty() const { return m_packed.empty(); }
    void forEach(const std::function<void(std::string_view key, std::string_view value)>& visit) const;

private:
    /// Keys and values in turn, each after its length. A city has millions of tags.
    std::string m_packed;
};

struct Node {
    ObjectId id = 0;
    /// Longitude, then latitude.
    Vec2 degrees;
};

struct TaggedNode {
    ObjectId id = 0;
    Tags tags;
};

struct Way {
    ObjectId id = 0;
    std::vector<ObjectId> nodes;
    Tags tags;
};

struct Member {
    /// 'n', 'w' or 'r'.
    char type = 'n';
    ObjectId id = 0;
    std::string role;
};

struct Relation {
    ObjectId id = 0;
    std::vector<Member> members;
    Tags tags;
};

/// Once `readData` has gathered it, each list is sorted by id, with no id twice.
struct Data {
    /// The files it came from, for messages.
    std::string name;
    std::vector<Node> nodes;
    std::vector<TaggedNode> taggedNodes;
    std::vector<Way> ways;
    std::vector<Relation> relations;
    /// Highways that an editor has deleted but left in the file, stripped of their nodes.
    std::vector<ObjectId> deletedRoads;
    /// The positions in degrees that a file gives to ways and relations whose nodes it may lack, by type and
    /// id.
    std::map<std::pair<char, ObjectId>, Vec2> centres;
    /// By file: the message of a server that gave up before it had sent everything.
    std::map<std::string, std::string> downloadErrors;
    /// The boxes that the files were cut to, in degrees. There are none unless each file of roads has one.
    std::vector<Box> bounds;
};

/// Null where the object is not in the data.
template <class Object>
const Object* withId(const std::vector<Object>& objects, ObjectId id)
{
    const auto found = std::ranges::lower_bound(objects, id, {}, &Object::id);
    return found != objects.end() && found->id == id ? &*found : nullptr;
}

/// "w123", as OpenStreetMap's own tools write it.
std::string objectName(char type, ObjectId id);

} // namespace kerbside::osm
