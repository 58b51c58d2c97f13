#include "importers/common/xml_error.h"

#include "core/base/text.h"
#include "importers/common/encoding.h"

namespace kerbside {

InputError xmlError(const Source& source, std::size_t offset, std::string_view cause)
{
    const bool atEnd = source.content.find('<', offset + 1) == std::string::npos;
    return {source.name, lineAndColumn(source.content, offset),
            atEnd ? "the file ends in the middle of its XML, so it may have been cut short"
                  : "this is not valid XML: " + asciiLower(cause)};
}

} // namespace kerbside
