// Makes a Windows console show UTF-8. On other systems it does nothing.
#pragma once

namespace kerbside::cli {

/// While it lives, standard output and standard error carry the same bytes as they do on Linux.
class Utf8Console {
public:
    Utf8Console();
    ~Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    /// The console outlives the program, so its own code page is put back.
    [[maybe_unused]] unsigned m_codePage = 0;
};

} // namespace kerbside::cli
