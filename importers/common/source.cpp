#include "importers/common/source.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/decoding.h"
#include "importers/common/limits.h"
#include "importers/common/unpack.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace kerbside {
namespace {

std::string readBytes(const std::string& path, const Progress& progress)
{
    const QFileInfo info(QString::fromStdString(path));
    if (!info.exists()) {
        throw InputError(path, "", "there is no such file");
    }
    if (!info.isFile()) {
        throw InputError(path, "",
                         info.isDir() ? "this is a folder, not a level file" : "this is not a file");
    }
    const auto size = static_cast<std::size_t>(info.size());
    if (size > limits::fileBytes) {
        throw InputError(path, "",
                         fmt::format("the file is {} MB, over the limit of {} MB", size / limits::megabyte,
                                     limits::fileBytes / limits::megabyte));
    }
    QFile file(info.filePath());
    std::string bytes;
    bytes.reserve(size);
    bool readable = file.open(QIODevice::ReadOnly);
    while (readable && bytes.size() < size) {
        progress.throwIfCancelled();
        const std::size_t held = bytes.size();
        bytes.resize(std::min(size, held + limits::megabyte));
        const auto wanted = static_cast<qint64>(bytes.size() - held);
        readable = file.read(bytes.data() + held, wanted) == wanted;
    }
    if (!readable) {
        throw InputError(path, "", "the file cannot be read: " + file.errorString().toStdString());
    }
    return bytes;
}

} // namespace

Source loadSource(const std::string& path, const std::string& encoding, const Progress& progress)
{
    Source source = sourceFromBytes(path, readBytes(path, progress), encoding, progress);
    source.path = path;
    return source;
}

Source sourceFromBytes(const std::string& name, std::string bytes, const std::string& encoding,
                       const Progress& progress)
{
    Source source;
    source.name = name;
    source.content = isPacked(bytes) ? unpacked(name, bytes, progress) : std::move(bytes);
    const Decoding decoding = decodeText(source.content, encoding, progress);
    source.binary = decoding.binary;
    source.encodingDoubt = encodingDoubt(decoding);
    if (trimmed(source.content).empty()) {
        throw InputError(name, "", "the file is empty");
    }
    return source;
}

} // namespace kerbside
