#include "app/cli/console.h"

#ifdef _WIN32
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace kerbside::cli {

#ifdef _WIN32

Utf8Console::Utf8Console() : m_codePage(GetConsoleOutputCP())
{
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        // Unbuffered, the bytes of one character could reach the console apart.
        std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
    }
}

Utf8Console::~Utf8Console()
{
    SetConsoleOutputCP(m_codePage);
}

#else

Utf8Console::Utf8Console() = default;
Utf8Console::~Utf8Console() = default;

#endif

} // namespace kerbside::cli
