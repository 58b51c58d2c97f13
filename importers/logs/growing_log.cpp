#include "importers/logs/growing_log.h"

#include "core/base/text.h"
#include "importers/logs/file_tail.h"
#include "importers/logs/judged_log.h"
#include "importers/logs/log_parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

using logs::Entry;

/// A young log is judged again each time that it has grown by this much, until it has `settledRows`.
constexpr double judgingGrowth = 1.5;
constexpr std::size_t settledRows = 40'000;
/// A speed is measured over about this long after its sample.
constexpr double heldS = 0.35;
/// Rows may be out of order by this much. Those that are later still are left out.
constexpr double mostLateS = 2;
/// Where every new row is earlier than the newest by this much, the game has started again.
constexpr double newRunS = 5;

/// One run of the game.
struct Run {
    /// Every entry, for as long as the run may be judged again.
    std::optional<std::vector<Entry>> early{std::in_place};
    std::size_t judgeAtRows = 0;
    bool hasStarted = false;
    std::unique_ptr<const logs::JudgedLog> judged;
    std::optional<logs::LogPlayer> player;
    std::optional<logs::LoggedRides> rides;
    /// Entries wait here, in time order, for as long as rows have been seen to be late.
    std::vector<Entry> waiting;
    double lateS = 0;
    double newestT = std::numeric_limits<double>::lowest();
    double playedT = std::numeric_limits<double>::lowest();
    std::uint64_t tooLate = 0;
};

} // namespace

struct GrowingLog::Parts {
    Parts(const std::string& file, std::shared_ptr<const Bake> town)
        : path(file), bake(std::move(town)), finder(*bake->graph),
          tail(file, bake->settings.importing.encoding)
    {
        startAgain();
    }

    void startAgain()
    {
        parser.emplace(*bake, path, true);
        log = {};
        run = std::make_unique<Run>();
    }

    /// Leaves the new entries in `log`. False where there are none.
    bool readRows(const Progress& progress)
    {
        bool hasNews = false;
        tail.read([this] { startAgain(); },
                  [&](std::string_view lines) {
                      progress.throwIfCancelled();
                      parser->read(lines);
                      hasNews = true;
                  });
        if (!hasNews || parser->rowCount() == 0) {
            return false;
        }
        const std::size_t restarts = log.restarts;
        log = parser->take();
        double newestT = std::numeric_limits<double>::lowest();
        log.entries.read([&newestT](std::span<const Entry> entries) { newestT = entries.back().t; });
        if (log.entries.size() > 0 && (log.restarts != restarts || newestT < run->newestT - newRunS)) {
            run = std::make_unique<Run>();
        }
        return log.entries.size() > 0;
    }

    /// Says whether any of the new entries is earlier than one that has been played.
    bool measureLateness()
    {
        double firstT = std::numeric_limits<double>::max();
        const double newestT = run->newestT;
        log.entries.read([&](std::span<const Entry> entries) {
            firstT = std::min(firstT, entries.front().t);
            run->newestT = std::max(run->newestT, entries.back().t);
        });
        if (firstT < newestT) {
            run->lateS = std::clamp(1.5 * (newestT - firstT), run->lateS, mostLateS);
        }
        return firstT < run->playedT;
    }

    /// Puts every entry so far in `log`, and judges by all of them.
    void judge(const Listener& listener, const Progress& progress)
    {
        logs::EntryStore all;
        std::ranges::for_each(*run->early, [&all](const Entry& entry) { all.add(entry); });
        all.close();
        log.entries = std::move(all);
        run->judgeAtRows = static_cast<std::size_t>(judgingGrowth * static_cast<double>(run->early->size()));
        run->player.reset();
        run->judged = std::make_unique<const logs::JudgedLog>(*bake, finder, log, path, progress);
        run->player.emplace(*bake->graph, finder, *run->judged, heldS);
        run->rides.emplace(*bake);
        run->waiting.clear();
        run->playedT = std::numeric_limits<double>::lowest();
        if (run->early->size() >= settledRows) {
            run->early.reset();
        }
        listener.start(run->judged->facts, !std::exchange(run->hasStarted, true));
    }

    void hand(const std::vector<Sample>& samples, const Listener& listener)
    {
        for (const Sample& sample : samples) {
            run->rides->add(sample);
        }
        if (!samples.empty()) {
            listener.take(samples, log.names);
        }
    }

    void playUpTo(double t, const Listener& listener)
    {
        std::vector<Entry>& waiting = run->waiting;
        const auto end = std::ranges::upper_bound(waiting, t, {}, &Entry::t);
        if (end != waiting.begin()) {
            run->playedT = std::prev(end)->t;
            hand(run->player->add({waiting.begin(), end}), listener);
            waiting.erase(waiting.begin(), end);
        }
    }

    void play(std::span<const Entry> entries, const Listener& listener)
    {
        const auto inTime = std::ranges::lower_bound(entries, run->playedT, {}, &Entry::t);
        run->tooLate += static_cast<std::uint64_t>(inTime - entries.begin());
        std::vector<Entry>& waiting = run->waiting;
        const auto added = waiting.insert(waiting.end(), inTime, entries.end());
        std::ranges::inplace_merge(waiting, added, {}, &Entry::t);
        playUpTo(std::min(entries.back().t, run->newestT - run->lateS), listener);
    }

    std::string path;
    std::shared_ptr<const Bake> bake;
    LaneFinder finder;
    logs::FileTail tail;
    std::optional<logs::LogParser> parser;
    logs::LogContents log;
    std::unique_ptr<Run> run;
};

GrowingLog::GrowingLog(const std::string& path, std::shared_ptr<const Bake> bake)
    : m_parts(std::make_unique<Parts>(path, std::move(bake)))
{
}

GrowingLog::~GrowingLog() = default;

void GrowingLog::catchUp(const Listener& listener, const Progress& progress)
{
    Parts& parts = *m_parts;
    if (!parts.readRows(progress)) {
        return;
    }
    Run& run = *parts.run;
    const bool isLate = parts.measureLateness();
    if (run.early) {
        parts.log.entries.read([&run](std::span<const Entry> entries) {
            std::ranges::copy(entries, std::back_inserter(*run.early));
        });
        if (isLate || run.early->size() >= run.judgeAtRows) {
            parts.judge(listener, progress);
        }
    }
    if (run.player) {
        parts.log.entries.read([&](std::span<const Entry> entries) {
            progress.throwIfCancelled();
            parts.play(entries, listener);
        });
    }
}

void GrowingLog::flush(const Listener& listener)
{
    if (Run& run = *m_parts->run; run.player) {
        m_parts->playUpTo(run.newestT, listener);
        m_parts->hand(run.player->flush(), listener);
    }
}

LogFacts GrowingLog::facts() const
{
    const Run& run = *m_parts->run;
    LogFacts facts = run.judged->facts;
    facts.names = m_parts->log.names;
    facts.rides = run.rides->soFar();
    facts.notes.insert(facts.notes.begin(), m_parts->log.notes.begin(), m_parts->log.notes.end());
    if (run.tooLate > 0) {
        facts.notes.push_back(
            fmt::format("Left out {} that came after later ones. Open the log again to take "
                        "in every row.",
                        counted(run.tooLate, "row")));
    }
    return facts;
}

} // namespace kerbside
