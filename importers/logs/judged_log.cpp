#include "importers/logs/judged_log.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/graph/graph_hash.h"
#include "importers/common/encoding.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::logs {
namespace {

/// One pass over a log's entries.
struct Survey {
    Survey(const Bake& bake, const LaneFinder& finder, const LogContents& log, const JudgedLog& judged,
           const Progress& progress)
        : fit(bake, finder), rides(bake)
    {
        log.entries.read([&](std::span<const Entry> entries) {
            progress.report("Checking the log", 0.9);
            for (const Entry& written : entries) {
                const Entry entry = judged.linedUp(written);
                if (const std::optional<Sample> sample = maker.make(entry)) {
                    firstT = samples++ == 0 ? entry.t : firstT;
                    lastT = entry.t;
                    unknownEdges += entry.edge && !bake.graph->edges.contains(entry.edge) ? 1 : 0;
                    fit.add(entry);
                    rides.add(*sample);
                }
            }
        });
    }

    LogFit fit;
    LoggedRides rides;
    SampleMaker maker;
    std::uint64_t samples = 0;
    std::uint64_t unknownEdges = 0;
    double firstT = 0;
    double lastT = 0;
};

/// Why the log's edges cannot be used, or nothing.
std::string edgeTrouble(const Bake& bake, const LogContents& log, const Survey& survey)
{
    constexpr std::uint64_t strayOneIn = 100;
    const std::uint64_t named = log.given[Field::Edge];
    if (named == 0) {
        return "The log names no edges";
    }
    if (!log.graphHash.empty()) {
        const std::string own = graphHash(*bake.graph);
        return asciiLower(log.graphHash) == own
                   ? ""
                   : fmt::format("The log's graphHash, {}, is not this bake's, \"{}\"",
                                 excerpt(log.graphHash), own);
    }
    if (survey.unknownEdges * strayOneIn > named || survey.fit.edgesAreOfAnotherGraph()) {
        return "The log's edges do not fit its tracks, as happens when streets change after an export";
    }
    return {};
}

void judgeRows(JudgedLog& judged, Survey& survey)
{
    LogFacts& facts = judged.facts;
    facts.samples = survey.samples;
    facts.firstT = survey.firstT;
    facts.lastT = survey.lastT;
    facts.rides = survey.rides.soFar();
    for (const Ride& ride : facts.rides) {
        facts.ridesCompleted += ride.completedAt ? 1 : 0;
    }
    if (survey.maker.repeats() > 0) {
        facts.notes.push_back(fmt::format("Left out {} with the same vehicle and time as another.",
                                          counted(survey.maker.repeats(), "row")));
    }
    if (survey.maker.unquotedCharges() > 0) {
        facts.notes.push_back(fmt::format("{} had no quote, and could not be checked.",
                                          counted(survey.maker.unquotedCharges(), "charge")));
    }
}

void judgeEdges(JudgedLog& judged, const Bake& bake, const LogContents& log, const Survey& survey)
{
    const std::string trouble = edgeTrouble(bake, log, survey);
    const std::uint64_t usable = trouble.empty() ? log.given[Field::Edge] - survey.unknownEdges : 0;
    judged.usesEdges = usable > 0;
    judged.facts.evidence.edges = 2 * usable > log.rows;
    judged.needsMatching = usable < log.rows;
    if (!trouble.empty()) {
        judged.facts.notes.push_back(trouble + ", so each track was matched to the roads by position.");
    } else if (judged.needsMatching) {
        judged.facts.notes.push_back(
            fmt::format("Matched {} with no edge of this graph to the roads by position.",
                        counted(log.rows - usable, "row")));
    }
}

void judgeColumns(JudgedLog& judged, const LogContents& log, const LogFit& fit)
{
    const auto gives = [&log](Field field) { return 2 * log.given[field] > log.rows; };
    Evidence& evidence = judged.facts.evidence;
    std::vector<std::string>& notes = judged.facts.notes;
    evidence.headings = gives(Field::Yaw);
    evidence.speeds = gives(Field::Speed);
    evidence.heights = gives(Field::Z);
    evidence.states = log.given[Field::State] > 0;
    evidence.offsets = log.given[Field::Offset] > 0;
    if (!evidence.headings) {
        notes.emplace_back("The log has no yaw, so driving sideways cannot be found.");
    }
    if (!evidence.heights) {
        notes.emplace_back("The log has no heights, so climbs and falls cannot be found.");
    }
    if (!evidence.offsets) {
        notes.emplace_back("The log has no offsets, so pulling in to the kerb counts as lane error.");
    }
    judged.rideHeightM = fit.rideHeightM();
    if (judged.rideHeightM > 0) {
        notes.push_back(fmt::format(
            "Positions ride {:.2f} m above the road throughout, so they were lowered by that much.",
            judged.rideHeightM));
    }
    judged.needsFilling = judged.needsMatching || std::min({log.given[Field::Yaw], log.given[Field::Speed],
                                                            log.given[Field::Z]}) < log.rows;
}

/// A sentence, or nothing where there is nothing to say.
std::string alignmentNote(const Alignment& alignment, const Bake& bake)
{
    const bool isWanted = bake.settings.log.align == LogAlign::Auto;
    switch (alignment.outcome) {
    case Alignment::Outcome::Found:
        return fmt::format(
            fmt::runtime(isWanted ? "The log was lined up with the roads: {}."
                                  : "With log.align=auto the log would be lined up with the roads: {}."),
            alignmentInWords(alignment.fit, bake.level->frame));
    case Alignment::Outcome::NoFit:
        return isWanted ? "The log was not lined up, since no origin, rotation and scale put most of its "
                          "driving on "
                          "the lanes."
                        : "";
    case Alignment::Outcome::Ambiguous:
        return isWanted
                   ? "The log was not lined up, since its tracks could fit the roads in more than one way. "
                     "Log for longer, or log each vehicle's edge."
                   : "";
    case Alignment::Outcome::NotNeeded:
        break;
    }
    return {};
}

} // namespace

JudgedLog::JudgedLog(const Bake& bake, const LaneFinder& finder, const LogContents& log,
                     const std::string& file, const Progress& progress)
    : facts{.format = log.format, .names = log.names},
      scalesSpeeds(bake.settings.log.speedUnit == LogSpeedUnit::UnitsPerSecond)
{
    if (bake.graph->edges.empty()) {
        throw InputError(file, "", "the level has no lanes to review the log against");
    }
    std::optional<Survey> survey(std::in_place, bake, finder, log, *this, progress);
    const bool isWanted = bake.settings.log.align == LogAlign::Auto;
    const Alignment alignment =
        isWanted || survey->fit.liesOffTheLanes() ? survey->fit.align(progress) : Alignment();
    const std::string note = alignmentNote(alignment, bake);
    if (alignment.outcome == Alignment::Outcome::Found) {
        facts.alignment = {note, isWanted, alignment.fit.change, alignment.fit.share, alignment.fit.medianM};
    }
    if (facts.alignment && isWanted) {
        change = alignment.fit.change;
        survey.emplace(bake, finder, log, *this, progress);
    }
    judgeRows(*this, *survey);
    const PlaceCheck place = survey->fit.checkPlace(log.space);
    if (place.isRefusal && !change) {
        const std::string cause = note.empty() ? place.text : place.text + ". " + note;
        facts.alignment ? throw MisalignedLog(file, "", cause) : throw InputError(file, "", cause);
    }
    for (const std::string& sentence : {change ? "" : place.text, note}) {
        if (!sentence.empty()) {
            facts.notes.push_back(sentence);
        }
    }
    judgeEdges(*this, bake, log, *survey);
    judgeColumns(*this, log, survey->fit);
}

Entry JudgedLog::linedUp(Entry entry) const
{
    if (change) {
        entry.pos = (*change)(entry.pos);
        entry.heading = static_cast<float>(wrapAngle(entry.heading + change->rotation()));
        entry.speedMps *= static_cast<float>(scalesSpeeds ? change->scale() : 1);
    }
    return entry;
}

LogPlayer::LogPlayer(const Graph& graph, const LaneFinder& finder, const JudgedLog& log, double heldS)
    : m_graph(graph), m_finder(finder), m_log(log), m_heldS(heldS), m_matches(log.needsMatching)
{
    if (log.needsFilling) {
        m_filler.emplace(graph, m_matches ? &finder : nullptr, heldS);
    }
}

std::vector<Sample> LogPlayer::add(std::span<const Entry> entries)
{
    std::vector<Sample> samples;
    samples.reserve(entries.size());
    bool lacksEdge = false;
    bool lacksOther = false;
    for (const Entry& entry : entries) {
        if (std::optional<Sample> sample = m_maker.make(m_log.linedUp(entry))) {
            sample->pos.z -= m_log.rideHeightM;
            sample->edge = m_log.usesEdges && m_graph.edges.contains(entry.edge) ? entry.edge : EdgeId();
            lacksEdge = lacksEdge || !sample->edge;
            lacksOther = lacksOther || std::isnan(sample->pos.z + sample->heading + sample->speedMps);
            samples.push_back(*sample);
        }
    }
    // A log that is still being written may come to lack what it had when it was judged.
    std::vector<Sample> ready;
    if ((lacksEdge && !m_matches) || (lacksOther && !m_filler)) {
        ready = flush();
        m_matches = m_matches || lacksEdge;
        m_filler.emplace(m_graph, m_matches ? &m_finder : nullptr, m_heldS);
    }
    if (!m_filler) {
        return samples;
    }
    std::ranges::copy(m_filler->add(samples), std::back_inserter(ready));
    return ready;
}

std::vector<Sample> LogPlayer::flush()
{
    return m_filler ? m_filler->finish() : std::vector<Sample>();
}

} // namespace kerbside::logs
