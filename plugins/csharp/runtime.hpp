// Starting .NET, and finding the managed half of the plugin in it.
#pragma once

#include <ebertan/plugin.h>

namespace ebertan::csharp {

// The entry points of bridge/Loader.cs.
struct ManagedLoader {
    ebt_status (*load)(const ebt_host* host, const char* path, const ebt_library** library);
    void (*unload)(const ebt_library* library);
};

// Starts .NET unless it runs already, from any thread. Throws std::runtime_error, saying what is missing.
//
// .NET cannot be stopped, and so outlives this library. It is given no pointer into it.
const ManagedLoader& managed_loader();

} // namespace ebertan::csharp
