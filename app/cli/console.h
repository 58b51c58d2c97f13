// Makes a Windows console show UTF-8. On other systems it does nothing.
#pragma once

namespace kerbside::cli {

/// Afterwards standard output and standard error carry the same bytes as they do on Linux.
void useUtf8Console();

} // namespace kerbside::cli
