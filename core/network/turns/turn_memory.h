// The shapes that were found for awkward turns, kept so that a bake need not search again for those it left
// alone.
#pragma once

#include "core/network/turns/turn_shape.h"

#include <functional>
#include <map>
#include <mutex>

namespace kerbside {

class TurnMemory {
public:
    /// Every number that a search reads, so a remembered shape is exactly the one that it would find.
    using Question = std::vector<double>;

    /// `earlier` may be null, and must last until `close`. Only what is asked for again is carried over.
    explicit TurnMemory(const TurnMemory* earlier) : m_earlier(earlier) {}

    /// May be called from several threads at once.
    TurnShape answer(Question question, const std::function<TurnShape()>& search)
    {
        TurnShape shape;
        if (const TurnShape* known = m_earlier != nullptr ? m_earlier->find(question) : nullptr) {
            shape = *known;
        } else {
            shape = search();
        }
        const std::scoped_lock lock(m_mutex);
        m_shapes.emplace(std::move(question), shape);
        return shape;
    }

    void close() { m_earlier = nullptr; }

private:
    const TurnShape* find(const Question& question) const
    {
        const auto found = m_shapes.find(question);
        return found == m_shapes.end() ? nullptr : &found->second;
    }

    const TurnMemory* m_earlier;
    std::mutex m_mutex;
    std::map<Question, TurnShape> m_shapes;
};

} // namespace kerbside
