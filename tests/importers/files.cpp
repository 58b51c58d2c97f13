#include "tests/importers/files.h"

#include "core/base/input_error.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QFile>
#include <QStringEncoder>

#include <algorithm>

namespace kerbside::test {

std::string Folder::write(const std::string& name, std::string_view content) const
{
    QFile file(m_folder.filePath(QString::fromStdString(name)));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly)) {
        throw std::runtime_error("cannot write " + name);
    }
    file.write(content.data(), static_cast<qint64>(content.size()));
    return file.fileName().toStdString();
}

Level importedFiles(const std::vector<std::string>& paths, const SettingValues& settings)
{
    return importLevel(paths, {}, importSettingsFrom(settings));
}

Level imported(std::string_view content, const SettingValues& settings)
{
    return importedFiles({Folder().write("town", content)}, settings);
}

Level importedReal(const QString& relative, const SettingValues& settings)
{
    return importedFiles({realLevelPath(relative).toStdString()}, settings);
}

std::string fixturePath(const QString& relative)
{
    return sourcePath("tests/importers/fixtures/" + relative).toStdString();
}

std::string fixtureText(const QString& relative)
{
    QFile file(QString::fromStdString(fixturePath(relative)));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

Level importedFixture(const QString& relative, const SettingValues& settings)
{
    return importedFiles({fixturePath(relative)}, settings);
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to);
}

std::string refusalOfFiles(const std::vector<std::string>& paths, const SettingValues& settings)
{
    try {
        importedFiles(paths, settings);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::string refusal(std::string_view content, const SettingValues& settings)
{
    return refusalOfFiles({Folder().write("town", content)}, settings);
}

const Road& roadCalled(const Level& level, std::string_view name)
{
    for (const Road& road : level.roads) {
        if (road.id == name || road.name == name) {
            return road;
        }
    }
    throw std::runtime_error("no road " + std::string(name));
}

const Place& placeCalled(const Level& level, std::string_view name)
{
    for (const Place& place : level.places) {
        if (place.id == name || place.name == name || place.address == name) {
            return place;
        }
    }
    throw std::runtime_error("no place " + std::string(name));
}

std::string problemsText(const Level& level, std::string_view code)
{
    std::string text;
    for (const Problem& problem : level.problems) {
        if (problem.code == code) {
            text += problem.message + " " + problem.fix + "\n";
        }
    }
    return text;
}

std::string whySkipped(const Level& level, std::string_view id)
{
    for (const Skipped& group : level.skipped) {
        if (std::ranges::count(group.ids, id) > 0) {
            return group.reason;
        }
    }
    return {};
}

Vec3 spanPoint(const Road& road, std::size_t index, double t)
{
    const RoadPoint& from = road.points.at(index);
    const RoadPoint& to = road.points.at((index + 1) % road.points.size());
    const Vec3 chord = to.pos - from.pos;
    return from.pos + chord * (t * t * (3 - 2 * t)) + from.leave.value_or(chord) * (t * (1 - t) * (1 - t)) -
           to.arrive.value_or(chord) * (t * t * (1 - t));
}

std::string asUtf16(std::string_view text)
{
    QStringEncoder encoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    return QByteArray(encoder(QString::fromStdString(std::string(text)))).toStdString();
}

} // namespace kerbside::test
