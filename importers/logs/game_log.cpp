#include "importers/logs/game_log.h"

#include "core/base/text.h"
#include "importers/logs/judged_log.h"
#include "importers/logs/log_blocks.h"
#include "importers/logs/log_parser.h"

namespace kerbside {
namespace {

logs::LogContents readContents(logs::LogBlocks& blocks, const Bake& bake, const Progress& progress)
{
    // How much of the work of opening a log is reading its text.
    constexpr double readingShare = 0.9;
    logs::LogParser parser(bake, blocks.name(), false);
    std::string_view block = blocks.next();
    do {
        progress.report("Reading the log", readingShare * blocks.fractionRead());
        parser.read(block);
        block = blocks.next();
    } while (!block.empty());
    logs::LogContents contents = parser.take();
    if (!blocks.doubt().empty()) {
        contents.notes.push_back("The log " + blocks.doubt() + ".");
    }
    return contents;
}

} // namespace

struct GameLog::Contents {
    Contents(logs::LogBlocks& blocks, std::shared_ptr<const Bake> town, const Progress& progress)
        : bake(std::move(town)), log(readContents(blocks, *bake, progress)), finder(*bake->graph),
          judged(*bake, finder, log, blocks.name(), progress)
    {
        judged.facts.notes.insert(judged.facts.notes.begin(), log.notes.begin(), log.notes.end());
    }

    std::shared_ptr<const Bake> bake;
    logs::LogContents log;
    LaneFinder finder;
    logs::JudgedLog judged;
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
    return m_contents->judged.facts;
}

void GameLog::play(const std::function<void(std::span<const Sample>)>& take, const Progress& progress) const
{
    const Contents& contents = *m_contents;
    logs::LogPlayer player(*contents.bake->graph, contents.finder, contents.judged, TrackFiller::usualHeldS);
    double done = 0;
    const auto hand = [&take](std::span<const Sample> chunk) {
        if (!chunk.empty()) {
            take(chunk);
        }
    };
    contents.log.entries.read([&](std::span<const logs::Entry> entries) {
        progress.report("Following the vehicles", done / static_cast<double>(contents.log.rows));
        done += static_cast<double>(entries.size());
        hand(player.add(entries));
    });
    hand(player.flush());
}

} // namespace kerbside
