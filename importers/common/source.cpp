#include "importers/common/source.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/unpack.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/core.h>

#include <utility>

namespace kerbside {
namespace {

std::string readBytes(const std::string& path)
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
    std::string bytes(size, '\0');
    if (!file.open(QIODevice::ReadOnly) || file.read(bytes.data(), info.size()) != info.size()) {
        throw InputError(path, "", "the file cannot be read: " + file.errorString().toStdString());
    }
    return bytes;
}

} // namespace

Source loadSource(const std::string& path)
{
    Source source = sourceFromBytes(path, readBytes(path));
    source.path = path;
    return source;
}

Source sourceFromBytes(const std::string& name, std::string bytes)
{
    Source source;
    source.name = name;
    source.content = isPacked(bytes) ? unpacked(name, bytes) : std::move(bytes);
    const Encoding encoding = decodeText(source.content);
    source.binary = encoding == Encoding::Binary;
    source.guessedEncoding = encoding == Encoding::Windows1252;
    if (trimmed(source.content).empty()) {
        throw InputError(name, "", "the file is empty");
    }
    return source;
}

} // namespace kerbside
