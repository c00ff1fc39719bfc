// Making, ticking and destroying a world.
#include "api/handle.hpp"
#include "behaviours/library_file.hpp"

#include <cstdlib>
#include <sstream>

using namespace ebertan::core;

namespace {

void add_given_folders(Catalog& catalog, const ebt_world_options& options) {
    for (uint32_t index = 0; index < options.plugin_folder_count; ++index) {
        const char* name = (&required(options.plugin_folders, "plugin_folders"))[index];
        const std::filesystem::path folder = path_from_utf8(&required(name, "a plugin folder"));
        if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
            throw InputError({name}, "there is no such plugin folder");
        }
        catalog.add_folder(folder, Origin::Given);
    }
}

void add_environment_folders(Catalog& catalog) {
#ifdef _WIN32
    constexpr char separator = ';';
#else
    constexpr char separator = ':';
#endif
    const char* variable = std::getenv("EBERTAN_PLUGIN_PATH");
    std::istringstream folders(variable == nullptr ? "" : variable);
    for (std::string folder; std::getline(folders, folder, separator);) {
        catalog.add_folder(folder, Origin::Environment);
    }
}

} // namespace

std::filesystem::path ebertan::core::installed(const char* from_core) {
    // Found once, as the path that the system gives may be relative to a directory that the game then leaves.
    static const std::filesystem::path folder = own_file().parent_path();
    return (folder / from_core).lexically_normal();
}

ebt_status ebt_world_create(const ebt_world_options* options, ebt_world** world) {
    return at_boundary(__func__, [&] {
        required(world, "world") = nullptr;
        const ebt_world_options given = options_from(options, "options");
        const Log log(given.log, given.log_data,
                      given.log_level == 0 ? uint32_t{EBT_LOG_WARNING} : given.log_level);
        Catalog catalog(log, given.no_native_mods == 0);
        add_given_folders(catalog, given);
        add_environment_folders(catalog);
        catalog.add_folder(installed(EBERTAN_PLUGINS_FROM_CORE), Origin::Installed);
        *world = new ebt_world{log, {given.parallel_for, given.parallel_data}, std::move(catalog)};
    });
}

void ebt_world_destroy(ebt_world* world) {
    delete world;
}

ebt_status ebt_world_register(ebt_world* world, const ebt_library* library) {
    return at_boundary(__func__, [&] {
        const Busy busy(idle(world));
        try {
            world->catalog.add(&required(library, "library"));
        } catch (const Refusal& refusal) {
            throw Misuse(std::string("the library is refused: ") + refusal.what());
        }
    });
}

ebt_status ebt_world_tick(ebt_world* world) {
    return at_boundary(__func__, [&] {
        World& scenario = loaded(world);
        if (world->broken) {
            throw Misuse("an earlier tick failed half-way; load a scenario again", EBT_WRONG_PHASE);
        }
        const Busy busy(*world);
        world->broken = true;
        scenario.tick();
        world->broken = false;
    });
}
