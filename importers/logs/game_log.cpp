#include "importers/logs/game_log.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/export/graph_json.h"
#include "core/review/track_filler.h"
#include "importers/common/encoding.h"
#include "importers/logs/log_blocks.h"
#include "importers/logs/log_fit.h"
#include "importers/logs/logged_rides.h"
#include "importers/logs/sumo_fcd.h"
#include "importers/logs/text_log.h"

#include <fmt/core.h>

namespace kerbside {
namespace {

using logs::Entry;
using logs::Field;

/// How much of the work of opening a log is reading its text.
constexpr double readingShare = 0.9;

/// Whether the first row's "1,500" has a decimal comma may show only in later rows.
void learnMarks(std::string_view firstBlock, const Bake& bake, const std::string& file, logs::LogRows& rows)
{
    logs::LogRows trial(bake, file);
    logs::TextLog(bake.settings.log, file, &trial).read(firstBlock);
    rows.learnMarksFrom(trial);
}

logs::LogContents readContents(logs::LogBlocks& blocks, const Bake& bake, const Progress& progress)
{
    logs::LogRows rows(bake, blocks.name());
    std::string_view block = blocks.next();
    const auto readWith = [&](auto& reader) {
        for (; !block.empty(); block = blocks.next()) {
            progress.report("Reading the log", readingShare * blocks.fractionRead());
            reader.read(block);
        }
        reader.finish();
    };
    if (logs::isSumoFcd(block)) {
        logs::SumoFcd reader(blocks.name(), rows);
        readWith(reader);
    } else {
        learnMarks(block, bake, blocks.name(), rows);
        logs::TextLog reader(bake.settings.log, blocks.name(), &rows);
        readWith(reader);
    }
    if (!blocks.doubt().empty()) {
        rows.contents().notes.push_back("The log " + blocks.doubt() + ".");
    }
    return rows.finish();
}

} // namespace

struct GameLog::Contents {
    Contents(logs::LogBlocks& blocks, std::shared_ptr<const Bake> town, const Progress& progress)
        : bake(std::move(town)), log(readContents(blocks, *bake, progress)), finder(*bake->graph),
          fit(*bake, finder), facts{.format = log.format,
                                    .names = std::move(log.names),
                                    .notes = std::move(log.notes)}
    {
        if (bake->graph->edges.empty()) {
            throw InputError(blocks.name(), "", "the level has no lanes to review the log against");
        }
        survey(progress);
        if (std::optional<std::string> note = fit.checkPlace(log.space, blocks.name())) {
            facts.notes.push_back(std::move(*note));
        }
        judgeEdges();
        judgeColumns();
    }

    void survey(const Progress& progress)
    {
        logs::SampleMaker maker;
        logs::LoggedRides rides;
        log.entries.read([&](std::span<const Entry> entries) {
            progress.report("Checking the log", readingShare);
            for (const Entry& entry : entries) {
                if (const std::optional<Sample> sample = maker.make(entry)) {
                    facts.firstT = facts.samples++ == 0 ? entry.t : facts.firstT;
                    facts.lastT = entry.t;
                    unknownEdges += entry.edge && !bake->graph->edges.contains(entry.edge) ? 1 : 0;
                    fit.add(entry);
                    rides.add(*sample);
                }
            }
        });
        facts.rides = rides.finish(*bake);
        for (const Ride& ride : facts.rides) {
            facts.ridesCompleted += ride.completedAt ? 1 : 0;
        }
        if (maker.repeats() > 0) {
            facts.notes.push_back(fmt::format("Left out {} with the same vehicle and time as another.",
                                              counted(maker.repeats(), "row")));
        }
        if (maker.unquotedCharges() > 0) {
            facts.notes.push_back(fmt::format("{} had no quote, and could not be checked.",
                                              counted(maker.unquotedCharges(), "charge")));
        }
    }

    /// Why the log's edges cannot be used, or nothing.
    std::string edgeTrouble() const
    {
        constexpr std::uint64_t strayOneIn = 100;
        const std::uint64_t named = log.given[Field::Edge];
        if (named == 0) {
            return "The log names no edges";
        }
        if (!log.graphHash.empty()) {
            const std::string own = graphHash(*bake->graph);
            return asciiLower(log.graphHash) == own
                       ? ""
                       : fmt::format("The log's graphHash, {}, is not this bake's, \"{}\"",
                                     excerpt(log.graphHash), own);
        }
        if (unknownEdges * strayOneIn > named || fit.edgesAreOfAnotherGraph()) {
            return "The log's edges do not fit its tracks, as happens when streets change after an export";
        }
        return {};
    }

    void judgeEdges()
    {
        const std::string trouble = edgeTrouble();
        const std::uint64_t usable = trouble.empty() ? log.given[Field::Edge] - unknownEdges : 0;
        usesEdges = usable > 0;
        facts.evidence.edges = 2 * usable > log.entries.size();
        unmatched = log.entries.size() - usable;
        if (!trouble.empty()) {
            facts.notes.push_back(trouble + ", so each track was matched to the roads by position.");
        } else if (unmatched > 0) {
            facts.notes.push_back(
                fmt::format("Matched {} with no edge of this graph to the roads by position.",
                            counted(unmatched, "row")));
        }
    }

    void judgeColumns()
    {
        const auto gives = [this](Field field) { return 2 * log.given[field] > log.entries.size(); };
        Evidence& evidence = facts.evidence;
        evidence.headings = gives(Field::Yaw);
        evidence.speeds = gives(Field::Speed);
        evidence.heights = gives(Field::Z);
        evidence.states = log.given[Field::State] > 0;
        evidence.offsets = log.given[Field::Offset] > 0;
        if (!evidence.headings) {
            facts.notes.emplace_back("The log has no yaw, so driving sideways cannot be found.");
        }
        if (!evidence.heights) {
            facts.notes.emplace_back("The log has no heights, so climbs and falls cannot be found.");
        }
        if (!evidence.offsets) {
            facts.notes.emplace_back(
                "The log has no offsets, so pulling in to the kerb counts as lane error.");
        }
        rideHeightM = fit.rideHeightM();
        if (rideHeightM > 0) {
            facts.notes.push_back(fmt::format(
                "Positions ride {:.2f} m above the road throughout, so they were lowered by that much.",
                rideHeightM));
        }
    }

    bool needsFilling() const
    {
        const std::uint64_t all = log.entries.size();
        return unmatched > 0 || log.given[Field::Yaw] < all || log.given[Field::Speed] < all ||
               log.given[Field::Z] < all;
    }

    std::shared_ptr<const Bake> bake;
    logs::LogContents log;
    LaneFinder finder;
    logs::LogFit fit;
    LogFacts facts;
    std::uint64_t unknownEdges = 0;
    std::uint64_t unmatched = 0;
    bool usesEdges = false;
    double rideHeightM = 0;
};

bool looksLikeLog(const std::string& path, const LogSettings& settings)
{
    // An engine writes this much before its game has started.
    constexpr int mostBlocks = 2;
    try {
        logs::LogBlocks blocks(path);
        logs::TextLog reader(settings, path, nullptr);
        for (int count = 0; count < mostBlocks && !reader.hasLayout(); ++count) {
            const std::string_view block = blocks.next();
            if (count == 0 && trimmed(block).starts_with('<')) {
                return logs::isSumoFcd(block);
            }
            reader.read(block);
        }
        return reader.hasLayout();
    } catch (const InputError&) {
        return false;
    }
}

GameLog::GameLog(const std::string& path, std::shared_ptr<const Bake> bake, const Progress& progress)
{
    logs::LogBlocks blocks(path, bake->settings.importing.encoding, progress);
    m_contents = std::make_unique<Contents>(blocks, std::move(bake), progress);
}

GameLog GameLog::fromText(std::string text, const std::string& name, std::shared_ptr<const Bake> bake)
{
    logs::LogBlocks blocks(sourceFromBytes(name, std::move(text), bake->settings.importing.encoding));
    return GameLog(std::make_unique<Contents>(blocks, std::move(bake), Progress()));
}

GameLog::GameLog(std::unique_ptr<Contents> contents) : m_contents(std::move(contents)) {}
GameLog::GameLog(GameLog&&) noexcept = default;
GameLog& GameLog::operator=(GameLog&&) noexcept = default;
GameLog::~GameLog() = default;

const LogFacts& GameLog::facts() const
{
    return m_contents->facts;
}

void GameLog::play(const std::function<void(std::span<const Sample>)>& take, const Progress& progress) const
{
    const Contents& contents = *m_contents;
    const Graph& graph = *contents.bake->graph;
    TrackFiller filler(graph, contents.unmatched > 0 ? &contents.finder : nullptr);
    logs::SampleMaker maker;
    std::vector<Sample> samples;
    double done = 0;
    const auto hand = [&take](std::span<const Sample> chunk) {
        if (!chunk.empty()) {
            take(chunk);
        }
    };
    contents.log.entries.read([&](std::span<const Entry> entries) {
        progress.report("Following the vehicles", done / static_cast<double>(contents.log.entries.size()));
        done += static_cast<double>(entries.size());
        samples.clear();
        for (const Entry& entry : entries) {
            if (std::optional<Sample> sample = maker.make(entry)) {
                sample->pos.z -= contents.rideHeightM;
                sample->edge = contents.usesEdges && graph.edges.contains(entry.edge) ? entry.edge : EdgeId();
                samples.push_back(*sample);
            }
        }
        if (contents.needsFilling()) {
            samples = filler.add(samples);
        }
        hand(samples);
    });
    hand(filler.finish());
}

} // namespace kerbside
