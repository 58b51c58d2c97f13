#include "core/report/svg.h"

#include <utf8proc.h>

namespace kerbside {

std::string markupText(std::string_view text)
{
    std::string safe;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
        const std::size_t taken = size > 0 ? static_cast<std::size_t>(size) : 1;
        const bool control = code < ' ' && code != '\n' && code != '\t' && code != '\r';
        if (size <= 0 || control || code == 0xfffe || code == 0xffff) {
            safe += "\uFFFD";
        } else if (std::string_view("<>&\"'").find(text.front()) != std::string_view::npos) {
            safe += "&#" + std::to_string(code) + ";";
        } else {
            safe += text.substr(0, taken);
        }
        text.remove_prefix(taken);
    }
    return safe;
}

} // namespace kerbside
