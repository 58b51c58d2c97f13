#include "importers/common/unpack.h"

#include "core/base/input_error.h"
#include "importers/common/limits.h"

#include <bzlib.h>
#include <fmt/core.h>
#include <zlib.h>

#include <functional>
#include <memory>

namespace kerbside {
namespace {

using Sink = std::function<void(std::string_view)>;

constexpr unsigned chunkBytes = 1U << 16U;
/// Anything larger is measured before it is kept, so that a file past the limit takes little memory.
constexpr std::size_t keptUnmeasuredBytes = 64 * limits::megabyte;

bool isGzip(std::string_view bytes)
{
    return bytes.starts_with("\x1f\x8b");
}

/// Each of these two reads one stream off the front of `bytes`, and returns false if it is broken.
bool readGzip(std::string_view& bytes, const Sink& sink)
{
    constexpr int gzipHeader = 16;
    z_stream stream{};
    int status = inflateInit2(&stream, MAX_WBITS + gzipHeader);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<unsigned>(bytes.size());
    std::string chunk(chunkBytes, '\0');
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunkBytes;
        status = inflate(&stream, Z_NO_FLUSH);
        sink({chunk.data(), chunkBytes - stream.avail_out});
    }
    bytes.remove_prefix(bytes.size() - stream.avail_in);
    return status == Z_STREAM_END;
}

bool readBzip2(std::string_view& bytes, const Sink& sink)
{
    bz_stream stream{};
    int status = BZ2_bzDecompressInit(&stream, 0, 0);
    const std::unique_ptr<bz_stream, decltype(&BZ2_bzDecompressEnd)> closer(&stream, BZ2_bzDecompressEnd);
    stream.next_in = const_cast<char*>(bytes.data());
    stream.avail_in = static_cast<unsigned>(bytes.size());
    std::string chunk(chunkBytes, '\0');
    // bzip2 has no status for running out of input: it just leaves the chunk unfilled.
    while (status == BZ_OK && stream.avail_out == 0) {
        stream.next_out = chunk.data();
        stream.avail_out = chunkBytes;
        status = BZ2_bzDecompress(&stream);
        sink({chunk.data(), chunkBytes - stream.avail_out});
    }
    bytes.remove_prefix(bytes.size() - stream.avail_in);
    return status == BZ_STREAM_END;
}

/// Parallel packers write several streams end to end.
void readStreams(const std::string& file, std::string_view bytes, const Sink& sink)
{
    while (isPacked(bytes)) {
        if (!(isGzip(bytes) ? readGzip(bytes, sink) : readBzip2(bytes, sink))) {
            throw InputError(file, "", "the compressed data is damaged or cut short");
        }
    }
    // Padding is harmless. Anything else may be a further stream whose header is damaged.
    if (bytes.find_first_not_of(std::string_view("\0\r\n", 3)) != std::string_view::npos) {
        throw InputError(file, "", "the compressed data is damaged, or other data follows it");
    }
}

} // namespace

bool isPacked(std::string_view bytes)
{
    return isGzip(bytes) ||
           (bytes.starts_with("BZh") && bytes.size() > 3 && bytes[3] >= '1' && bytes[3] <= '9');
}

std::string unpacked(const std::string& file, std::string_view bytes, const Progress& progress)
{
    std::string content;
    std::size_t size = 0;
    readStreams(file, bytes, [&](std::string_view chunk) {
        progress.throwIfCancelled();
        size += chunk.size();
        if (size > limits::fileBytes) {
            throw InputError(file, "",
                             fmt::format("it unpacks to more than the limit of {} MB",
                                         limits::fileBytes / limits::megabyte));
        }
        if (size <= keptUnmeasuredBytes) {
            content += chunk;
        }
    });
    if (size > content.size()) {
        content.clear();
        content.reserve(size);
        readStreams(file, bytes, [&](std::string_view chunk) {
            progress.throwIfCancelled();
            content += chunk;
        });
    }
    return content;
}

} // namespace kerbside
