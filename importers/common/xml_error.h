// Says where and why a file is not well-formed XML.
#pragma once

#include "core/base/input_error.h"
#include "importers/common/source.h"

namespace kerbside {

/// `offset` is the byte of the source at which the parser stopped, and `cause` is the parser's reason.
InputError xmlError(const Source& source, std::size_t offset, std::string_view cause);

} // namespace kerbside
