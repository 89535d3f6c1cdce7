// Stands in for what the C++ kit uses of Windows, on glibc.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <string>
#include <vector>
#define _WIN32
#define _pgmptr program_invocation_name
#define _putenv putenv
#define _pclose pclose

// Like cmd /c, this strips a leading quote and the last quote from the command.
static std::FILE *_popen(std::string command, const char *mode) {
    if (command[0] == '"') command.erase(command.rfind('"'), 1).erase(0, 1);
    return popen(command.c_str(), mode);
}
