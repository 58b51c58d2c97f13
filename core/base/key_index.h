// Finds things by their keys.
#pragma once

#include "core/base/key.h"
#include "core/runtime/base/id.h"

#include <bit>
#include <utility>
#include <vector>

namespace kerbside {

/// A table of keys that can also be read backwards. It is immutable, and safe to search from several threads.
template <class IdType>
class KeyIndex {
public:
    KeyIndex() = default;
    explicit KeyIndex(Table<IdType, Key> keys)
        : m_keys(std::move(keys)), m_slots(std::bit_ceil(m_keys.size() + m_keys.size() / 2 + 1))
    {
        for (const IdType id : m_keys.ids()) {
            IdType& slot = m_slots[slotOf(m_keys[id])];
            slot = slot ? slot : id;
        }
    }

    Key operator[](IdType id) const { return m_keys[id]; }
    /// The first that has this key, if any.
    IdType find(Key key) const { return m_slots.empty() ? IdType() : m_slots[slotOf(key)]; }
    const Table<IdType, Key>& keys() const { return m_keys; }

private:
    /// The key's own slot, or else the free one where it belongs.
    std::size_t slotOf(Key key) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t slot = key.bits() & mask;
        while (m_slots[slot] && m_keys[m_slots[slot]] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    Table<IdType, Key> m_keys;
    std::vector<IdType> m_slots;
};

/// Results by the key of all that each was worked out from.
template <class Result>
class Remembered {
public:
    void add(Key key, Result result)
    {
        m_added.add(key);
        m_results.add({std::move(result)});
    }

    /// After the last `add`, and before the first `find`.
    void close() { m_index = KeyIndex(std::move(m_added)); }

    const Result* find(Key key) const
    {
        const Entry found = m_index.find(key);
        return found ? &m_results[found].result : nullptr;
    }

private:
    using Entry = Id<struct EntryTag>;
    /// A table of bare `bool` would have nothing to point to.
    struct Held {
        Result result;
    };

    Table<Entry, Key> m_added;
    KeyIndex<Entry> m_index;
    Table<Entry, Held> m_results;
};

} // namespace kerbside
