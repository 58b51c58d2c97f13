// Writes files for a test to import, and finds things in the level that comes back.
#pragma once

#include "importers/import.h"

#include <QTemporaryDir>

#include <string>
#include <string_view>

namespace kerbside::test {

/// A folder that is removed with all its files when the test is done.
class Folder {
public:
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view content) const;
    std::string path() const { return m_folder.path().toStdString(); }

private:
    QTemporaryDir m_folder;
};

/// From a file with no extension, so that only its content can tell its format.
Level imported(std::string_view content, const SettingValues& settings = {});
Level importedFiles(const std::vector<std::string>& paths, const SettingValues& settings = {});
Level importedReal(const QString& relative, const SettingValues& settings = {});

/// These three take a path in tests/importers/fixtures.
std::string fixturePath(const QString& relative);
std::string fixtureText(const QString& relative);
Level importedFixture(const QString& relative, const SettingValues& settings = {});

/// With the first `from` changed. Throws where there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// The message of the InputError, or "accepted".
std::string refusal(std::string_view content, const SettingValues& settings = {});
std::string refusalOfFiles(const std::vector<std::string>& paths, const SettingValues& settings = {});

/// These two throw where nothing has that id, name or address.
const Road& roadCalled(const Level& level, std::string_view name);
const Place& placeCalled(const Level& level, std::string_view name);

/// The messages and fixes of the problems with this code, a line each.
std::string problemsText(const Level& level, std::string_view code);
/// Why this id was left out, or nothing.
std::string whySkipped(const Level& level, std::string_view id);

/// On the cubic Hermite span that starts at point `index`.
Vec3 spanPoint(const Road& road, std::size_t index, double t);

std::string asUtf16(std::string_view text);

} // namespace kerbside::test
