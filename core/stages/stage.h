// What a stage of the bake is, and how its result is shared with the next bake.
//
// A stage is a struct whose members are all of its inputs. Its `make` can read nothing else, so a stage with
// equal members must give an equal result, and the last bake's result can stand in for it. Where they differ,
// a `make` that takes the earlier stage may keep the parts of its result that still hold.
#pragma once

#include "core/base/progress.h"
#include "core/project/edit_list.h"
#include "core/project/settings.h"

#include <memory>
#include <mutex>
#include <utility>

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

/// `earlier` may be null.
template <class Stage>
std::shared_ptr<const Finished<Stage>> finish(Stage stage, const Finished<Stage>* earlier,
                                              const Progress& progress)
{
    std::shared_ptr<const typename Stage::Result> result;
    if constexpr (requires { stage.make(progress, earlier); }) {
        result = stage.make(progress, earlier);
    } else {
        result = stage.make(progress);
    }
    return std::make_shared<const Finished<Stage>>(Finished<Stage>{std::move(stage), std::move(result)});
}

/// A stage that is run when its result is first wanted.
template <class Stage>
class Deferred {
public:
    using Result = std::shared_ptr<const typename Stage::Result>;

    /// `earlier` may be null.
    Deferred(Stage stage, const Deferred* earlier)
        : m_stage(std::move(stage)), m_last(earlier != nullptr ? earlier->last() : nullptr)
    {
    }

    bool standsInFor(const Stage& next) const { return next == m_stage; }

    /// The lock is not held while the stage runs, so each caller can be cancelled and a parallel loop may
    /// call this. Callers that race each do the work, and all get the first result.
    Result result(const Progress& progress) const
    {
        std::unique_lock lock(m_mutex);
        if (!m_isFinished) {
            const auto earlier = m_last;
            lock.unlock();
            const auto made = finish(m_stage, earlier.get(), progress);
            lock.lock();
            m_last = std::exchange(m_isFinished, true) ? m_last : made;
        }
        return m_last->result;
    }

private:
    std::shared_ptr<const Finished<Stage>> last() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_last;
    }

    Stage m_stage;
    mutable std::mutex m_mutex;
    /// Its own once it has been run. Until then, that of the last bake to have run this stage, if any.
    mutable std::shared_ptr<const Finished<Stage>> m_last;
    mutable bool m_isFinished = false;
};

} // namespace kerbside
