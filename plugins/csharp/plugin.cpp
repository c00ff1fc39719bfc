// The plugin's entry: one loader, which hands .cs files to the managed half. The host then calls that directly.
#include "runtime.hpp"

#include <ebertan/plugin.hpp>

namespace ebertan::csharp {
namespace {

ebt_status load(void* /*data*/, const ebt_host* host, const char* path, const ebt_library** library) {
    ebt_status status = EBT_FAILED;
    detail::reporting(host, [&] { status = managed_loader().load(host, path, library); });
    return status;
}

void unload(void* /*data*/, const ebt_library* library) {
    managed_loader().unload(library);
}

const ebt_library* library() {
    static const ebt_loader loader{.size = sizeof(ebt_loader),
                                   .name = "csharp",
                                   .help = "C# 14 on .NET " EBERTAN_DOTNET_VERSION,
                                   .file_extension = ".cs",
                                   .load = load,
                                   .unload = unload,
                                   .flags = EBT_LOADER_TRUSTED};
    static const ebt_loader* const offered = &loader;
    static const ebt_library described{.size = sizeof(ebt_library),
                                       .id = "csharp",
                                       .version = EBERTAN_VERSION,
                                       .loaders = &offered,
                                       .loader_count = 1};
    return &described;
}

} // namespace
} // namespace ebertan::csharp

EBT_PLUGIN(ebertan::csharp::library);
