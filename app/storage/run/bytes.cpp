#include "app/storage/run/bytes.h"

#include <zstd.h>

#include <memory>

namespace kerbside {
namespace {

/// Higher levels take much longer for a few percent, since the differences stored here rarely repeat.
constexpr int compressionLevel = 1;
/// No zstd block stands for more than this many times its own size.
constexpr unsigned long long mostExpansion = 1U << 15U;

std::size_t checked(std::size_t result)
{
    if (ZSTD_isError(result) != 0) {
        throw Damaged(std::string("zstd reports: ") + ZSTD_getErrorName(result));
    }
    return result;
}

} // namespace

void ByteReader::skip(std::size_t counts)
{
    std::size_t size = 0;
    for (; counts > 0 && size < m_rest.size(); ++size) {
        counts -= static_cast<std::uint8_t>(m_rest[size]) < 0x80 ? 1 : 0;
    }
    take(size + counts);
}

std::string compressed(std::span<const std::string> parts)
{
    std::size_t size = 0;
    for (const std::string& part : parts) {
        size += part.size();
    }
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    checked(ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel));
    checked(ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1));
    checked(ZSTD_CCtx_setPledgedSrcSize(context.get(), size));

    std::string frame(ZSTD_compressBound(size) + parts.size() * ZSTD_compressBound(0), '\0');
    ZSTD_outBuffer output{frame.data(), frame.size(), 0};
    for (const std::string& part : parts) {
        ZSTD_inBuffer input{part.data(), part.size(), 0};
        const ZSTD_EndDirective ending = &part == &parts.back() ? ZSTD_e_end : ZSTD_e_flush;
        if (checked(ZSTD_compressStream2(context.get(), &output, &input, ending)) != 0) {
            throw std::logic_error("zstd needs more room than its own bound");
        }
    }
    return frame.substr(0, output.pos);
}

std::string decompressed(std::string_view frame)
{
    // The values that stand for an error and for an unknown size are beyond this bound too.
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > frame.size() * mostExpansion) {
        throw Damaged("it is not zstd data");
    }
    std::string bytes(size, '\0');
    checked(ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()));
    return bytes;
}

} // namespace kerbside
