#include "core/report/junit.h"

#include "core/base/text.h"
#include "core/report/causes.h"
#include "core/report/svg.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// For each cause.
constexpr std::size_t mostListed = 20;

struct TestCase {
    std::string name;
    /// Both are empty where nothing was found.
    std::string summary;
    std::string detail;
    bool fails = false;
};

TestCase testOfKind(const RunReport& report, const std::string& kind, const Verdicts& verdicts)
{
    std::vector<Incident> incidents = report.incidents;
    std::erase_if(incidents, [&kind](const Incident& incident) { return incident.kind != kind; });
    if (incidents.empty()) {
        return {kind};
    }
    TestCase test{kind, counted(incidents.size(), "incident"), "",
                  std::ranges::count(verdicts.failingKinds, kind) > 0};
    for (const Cause& cause : causesOf(incidents)) {
        test.detail += fmt::format("Likely cause: {}\nUsual fix: {}\n", cause.worst->cause, cause.worst->fix);
        const std::size_t listed = std::min(cause.incidents.size(), mostListed);
        for (const Incident* incident : std::span(cause.incidents).first(listed)) {
            test.detail += fmt::format("  {}  {}\n", report.clock(incident->t), incident->message);
        }
        if (listed < cause.incidents.size()) {
            test.detail += fmt::format("  and {} more\n", cause.incidents.size() - listed);
        }
    }
    return test;
}

std::string testXml(const TestCase& test)
{
    const std::string start =
        fmt::format(R"(    <testcase classname="kerbside.review" name="{}")", test.name);
    if (test.fails) {
        return fmt::format("{}>\n      <failure type=\"{}\" message=\"{}\">{}</failure>\n    </testcase>\n",
                           start, test.name, markupText(test.summary), markupText(test.detail));
    }
    return test.detail.empty() ? start + "/>\n"
                               : fmt::format("{}>\n      <system-out>{}</system-out>\n    </testcase>\n",
                                             start, markupText(test.detail));
}

} // namespace

std::string junitReport(const RunReport& report, const RunFiles& files, const Verdicts& verdicts)
{
    std::vector<TestCase> tests;
    tests.reserve(incidentKinds.size() + 1);
    for (const std::string_view kind : incidentKinds) {
        tests.push_back(testOfKind(report, std::string(kind), verdicts));
    }
    const std::vector<std::string>& broken = verdicts.brokenThresholds;
    tests.push_back({"thresholds", joined(broken, "; "), joined(broken, "\n"), !broken.empty()});

    const std::string totals = fmt::format(R"(tests="{}" failures="{}" errors="0")", tests.size(),
                                           std::ranges::count(tests, true, &TestCase::fails));
    std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n"
                                  "  <testsuite name=\"{1}\" {0}>\n    <properties>\n",
                                  totals, markupText("Review of " + report.facts.title));
    for (const NamedText& fact : provenanceOf(report, files)) {
        xml += fmt::format("      <property name=\"{}\" value=\"{}\"/>\n", fact.name, markupText(fact.text));
    }
    xml += "    </properties>\n";
    for (const TestCase& test : tests) {
        xml += testXml(test);
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

} // namespace kerbside
