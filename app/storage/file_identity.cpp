#include "app/storage/file_identity.h"

#include <QFileInfo>

namespace kerbside {
namespace {

namespace fs = std::filesystem;

/// A file that does not exist yet has only its name to be known by, so this is the system's usual rule.
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
constexpr Qt::CaseSensitivity letterCase = Qt::CaseInsensitive;
#else
constexpr Qt::CaseSensitivity letterCase = Qt::CaseSensitive;
#endif

/// Links can form a ring.
constexpr int mostLinks = 40;

} // namespace

QString resolvedPath(const QString& path)
{
    std::error_code error;
    fs::path resolved = fs::absolute(nativePath(path), error);
    for (int link = 0; link < mostLinks; ++link) {
        fs::path next = fs::weakly_canonical(resolved, error);
        if (error) {
            break;
        }
        if (fs::is_symlink(next, error)) {
            next = next.parent_path() / fs::read_symlink(next, error);
        }
        if (next == resolved) {
            break;
        }
        resolved = std::move(next);
    }
    return QString::fromStdU16String(resolved.generic_u16string());
}

bool isSameFile(const QString& one, const QString& other)
{
    if (one.isEmpty() || other.isEmpty()) {
        return false;
    }
    const QString first = resolvedPath(one);
    const QString second = resolvedPath(other);
    if (!QFileInfo::exists(first) && !QFileInfo::exists(second)) {
        return first.compare(second, letterCase) == 0;
    }
    std::error_code error;
    return fs::equivalent(nativePath(first), nativePath(second), error);
}

bool isStream(const QString& path)
{
    std::error_code error;
    return fs::is_other(nativePath(path), error) || fs::is_other(nativePath(resolvedPath(path)), error);
}

} // namespace kerbside
