#include "importers/logs/log_parser.h"

namespace kerbside::logs {

LogParser::LogParser(const Bake& bake, const std::string& file, bool follows)
    : m_bake(bake), m_file(file), m_rows(bake, file)
{
    if (follows) {
        m_rows.follow();
    }
}

void LogParser::read(std::string_view block)
{
    if (!m_sumo && !m_text && isSumoFcd(block)) {
        m_sumo.emplace(m_file, m_rows);
    } else if (!m_sumo && !m_text) {
        // Whether the first row's "1,500" has a decimal comma may show only in later rows.
        LogRows trial(m_bake, m_file);
        if (m_rows.follows()) {
            trial.follow();
        }
        TextLog(m_bake.settings.log, m_file, &trial).read(block);
        m_rows.learnMarksFrom(trial);
        m_text.emplace(m_bake.settings.log, m_file, &m_rows);
    }
    m_sumo ? m_sumo->read(block) : m_text->read(block);
}

LogContents LogParser::take()
{
    if (m_text) {
        m_text->finish();
    } else if (m_sumo && !m_rows.follows()) {
        m_sumo->finish();
    }
    return m_rows.take();
}

} // namespace kerbside::logs
