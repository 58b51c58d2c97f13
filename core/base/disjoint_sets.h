// Union-find: which things have been joined to which.
#pragma once

#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace kerbside {

/// A set is known by its lowest member, whatever order the joins came in.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count = 0) : m_parent(count)
    {
        std::iota(m_parent.begin(), m_parent.end(), std::size_t{0});
    }

    std::size_t add()
    {
        m_parent.push_back(m_parent.size());
        return m_parent.back();
    }

    std::size_t find(std::size_t member)
    {
        while (m_parent[member] != member) {
            m_parent[member] = m_parent[m_parent[member]];
            member = m_parent[member];
        }
        return member;
    }

    void join(std::size_t a, std::size_t b)
    {
        a = find(a);
        b = find(b);
        if (a > b) {
            std::swap(a, b);
        }
        m_parent[b] = a;
    }

private:
    std::vector<std::size_t> m_parent;
};

} // namespace kerbside
