// What a stage of the bake is, and how its result is shared with the next bake.
//
// A stage is a struct whose members are all of its inputs. Its `make` can read nothing else, so a stage with
// equal members must give an equal result, and the last bake's result can stand in for it.
#pragma once

#include "core/base/progress.h"
#include "core/project/edit_list.h"
#include "core/project/settings.h"

#include <memory>
#include <mutex>

namespace kerbside {

/// Some groups of the settings, such as `&Settings::cab`. The other groups are left empty.
template <auto... Groups>
class SettingsInput {
public:
    SettingsInput(const Settings& all) { ((m_settings.*Groups = all.*Groups), ...); }

    const Settings& operator*() const { return m_settings; }
    bool operator==(const SettingsInput&) const = default;

private:
    Settings m_settings;
};

/// The edits of some kinds.
template <class... Kinds>
class EditsInput {
public:
    EditsInput(const Edits& all) : m_edits(editsOf<Kinds...>(all)) {}

    const Edits& operator*() const { return m_edits; }
    bool operator==(const EditsInput&) const = default;

private:
    Edits m_edits;
};

/// A stage that has been run.
template <class Stage>
struct Finished {
    Stage stage;
    std::shared_ptr<const typename Stage::Result> result;

    /// A stage that reads only part of an input says for itself, with `canReuse`, when that part is
    /// unchanged.
    bool standsInFor(const Stage& next) const
    {
        if constexpr (requires { next.canReuse(stage, *result); }) {
            return next.canReuse(stage, *result);
        } else {
            return next == stage;
        }
    }
};

/// A stage that is run when its result is first wanted.
template <class Stage>
class Deferred {
public:
    using Result = std::shared_ptr<const typename Stage::Result>;

    explicit Deferred(Stage stage) : m_stage(std::move(stage)) {}

    bool standsInFor(const Stage& next) const { return next == m_stage; }

    /// The lock is not held while the stage runs, so each caller can be cancelled and a parallel loop may
    /// call this. Callers that race each do the work, and all get the first result.
    Result result(const Progress& progress) const
    {
        std::unique_lock lock(m_mutex);
        if (!m_result) {
            lock.unlock();
            const Result made = m_stage.make(progress);
            lock.lock();
            m_result = m_result ? m_result : made;
        }
        return m_result;
    }

private:
    Stage m_stage;
    mutable std::mutex m_mutex;
    mutable Result m_result;
};

} // namespace kerbside
