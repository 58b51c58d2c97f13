#include "app/editor/document/own_files.h"

#include "app/storage/safe_file.h"
#include "core/base/input_error.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSettings>

namespace kerbside::editor {
namespace {

/// The first name that is free, or whose file already holds `contents`.
QString store(const QByteArray& contents, const QString& stem, const QString& extension)
{
    QString path = stem + extension;
    for (int number = 2; QFileInfo::exists(path) && contentsOf(path) != contents; ++number) {
        path = stem + "-" + QString::number(number) + extension;
    }
    SafeFile file(path);
    file.write({contents.constData(), static_cast<std::size_t>(contents.size())});
    file.commit();
    return path;
}

} // namespace

QString ownFolder(const QString& name)
{
    const QSettings settings(QSettings::IniFormat, QSettings::UserScope, QCoreApplication::organizationName(),
                             QCoreApplication::applicationName());
    return QDir::cleanPath(QFileInfo(settings.fileName()).absoluteDir().filePath(name));
}

QString keepPasted(const QString& text)
{
    const QString name = "Pasted " + QDateTime::currentDateTime().toString("yyyy-MM-dd HHmmss");
    const bool isT3d = QStringView(text).trimmed().startsWith(u"Begin", Qt::CaseInsensitive);
    return store(text.toUtf8(), QDir(ownFolder("pasted")).filePath(name), isT3d ? ".t3d" : ".txt");
}

bool isPasted(const QString& level)
{
    return QFileInfo(level).absolutePath() == ownFolder("pasted");
}

bool isOwnLevel(const QString& level)
{
    return level.startsWith(':') || isPasted(level);
}

QString besideProject(const QString& level, const QString& project)
{
    if (!isOwnLevel(level)) {
        return level;
    }
    const QByteArray contents = contentsOf(level);
    if (contents.isEmpty()) {
        throw InputError(level.toStdString(), "", "the pasted text can no longer be read");
    }
    const QString stem = QFileInfo(project).dir().filePath(QFileInfo(project).completeBaseName());
    return store(contents, stem, isPasted(level) ? ".pasted." + QFileInfo(level).suffix() : ".level.json");
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace kerbside::editor
