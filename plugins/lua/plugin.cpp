// The plugin's entry: one loader, which makes a behaviour, a mover's hooks, a task script or lasting actions
// out of Lua files.
#include "engine.hpp"
#include "script.hpp"

#include <ebertan/plugin.hpp>

namespace ebertan::lua {
namespace {

ebt_status load(void* /*data*/, const ebt_host* host, const char* path, const ebt_library** library) {
    *library = nullptr;
    const ebt_status status = detail::reporting(host, [&] {
        auto sources = std::make_unique<Sources>(host, path);
        std::unique_ptr<Interpreter> interpreter;
        std::optional<Declaration> declaration;
        for (size_t known = SIZE_MAX;
             std::exchange(known, sources->asked_for.size()) != sources->asked_for.size();) {
            interpreter = std::make_unique<Interpreter>(host);
            declaration = interpreter->open(*sources);
        }
        if (declaration) {
            *library = new Script(host, std::move(sources), std::move(*declaration), std::move(interpreter));
        }
    });
    return status == EBT_OK && *library == nullptr ? ebt_status{EBT_BAD_INPUT} : status;
}

void unload(void* /*data*/, const ebt_library* library) {
    delete static_cast<const Script*>(library);
}

const ebt_library* library() {
    static const ebt_loader loader{.size = sizeof(ebt_loader),
                                   .name = engine_name,
                                   .help = engine_help,
                                   .file_extension = ".lua",
                                   .load = load,
                                   .unload = unload};
    static const ebt_loader* const offered = &loader;
    static const ebt_library described{.size = sizeof(ebt_library),
                                       .id = engine_name,
                                       .version = EBERTAN_VERSION,
                                       .loaders = &offered,
                                       .loader_count = 1};
    return &described;
}

} // namespace
} // namespace ebertan::lua

EBT_PLUGIN(ebertan::lua::library);
