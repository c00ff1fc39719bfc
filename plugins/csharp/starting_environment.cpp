#include "starting_environment.hpp"

#include <cstdlib>
#include <string_view>
#include <vector>

#include <dlfcn.h>

namespace ebertan::csharp {
namespace {

// Named directly in a plugin that is bound deeply, `environ` may be the C library's unused copy.
char**& process_environment() {
    static void* const address = dlsym(dlopen(nullptr, RTLD_NOW), "environ");
    return *static_cast<char***>(address);
}

bool asks_for_diagnostics() {
    const char* value = std::getenv("DOTNET_EnableDiagnostics");
    return value != nullptr && std::string_view(value) == "1";
}

} // namespace

// Of two entries with one name, the first counts.
StartingEnvironment::StartingEnvironment() : games_own_(process_environment()) {
    static std::vector<const char*> entries; // another thread may still be reading them afterwards
    entries = {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"};
    if (!asks_for_diagnostics()) {
        entries.insert(entries.end(),
                       {"DOTNET_EnableDiagnostics_IPC=0", "DOTNET_EnableDiagnostics_Debugger=0"});
    }
    for (char* const* entry = games_own_; entry != nullptr && *entry != nullptr; ++entry) {
        entries.push_back(*entry);
    }
    entries.push_back(nullptr);
    process_environment() = const_cast<char**>(entries.data());
}

StartingEnvironment::~StartingEnvironment() {
    process_environment() = games_own_;
}

} // namespace ebertan::csharp
