#include "app/cli/console.h"

#ifdef _WIN32
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>
#endif

namespace kerbside::cli {

void useUtf8Console()
{
#ifdef _WIN32
    // The console outlives the program, so its own code page is put back.
    static const UINT codePage = GetConsoleOutputCP();
    std::atexit([] { SetConsoleOutputCP(codePage); });
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        // Unbuffered, the bytes of one character could reach the console apart.
        std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
    }
#endif
}

} // namespace kerbside::cli
