// Making, ticking and destroying a world.
#include "api/handle.hpp"
#include "assembly/library_file.hpp"
#include "foundation/limits.hpp"

#include <cstdlib>
#include <sstream>

using namespace ebertan::core;

namespace {

void add_given_folders(Catalog& catalog, const ebt_world_options& options) {
    require_items(options.plugin_folders, options.plugin_folder_count, "plugin_folders");
    for (uint32_t index = 0; index < options.plugin_folder_count; ++index) {
        const char* name = options.plugin_folders[index];
        const std::filesystem::path folder = path_from_utf8(&required(name, "a plugin folder"));
        if (std::error_code ignored;
            !std::filesystem::is_directory(folder, ignored) &&
            !(looks_like_library(folder) && std::filesystem::exists(folder, ignored))) {
            throw InputError({name}, "there is no such plugin folder");
        }
        catalog.add_folder(folder, Origin::Given);
    }
}

void add_environment_folders(Catalog& catalog) {
#ifdef _WIN32
    const wchar_t* variable = _wgetenv(L"EBERTAN_PLUGIN_PATH"); // the narrow one is in the game's code page
    std::wistringstream folders(variable == nullptr ? L"" : variable);
    constexpr wchar_t separator = L';';
#else
    const char* variable = std::getenv("EBERTAN_PLUGIN_PATH");
    std::istringstream folders(variable == nullptr ? "" : variable);
    constexpr char separator = ':';
#endif
    folders.exceptions(std::ios::badbit); // or a lack of memory would pass for the end
    for (std::filesystem::path::string_type folder; std::getline(folders, folder, separator);) {
        catalog.add_folder(folder, Origin::Environment);
    }
}

// A folder of the installation, by its path from the library's own; or its copy in a game's bundle.
std::filesystem::path installed(const char* from_core) {
    // Found once, as the path that the system gives may be relative to a directory that the game then leaves.
    static const std::filesystem::path folder = own_file().parent_path();
    std::filesystem::path bundled = folder / "ebertan" / std::filesystem::path(from_core).filename();
    if (std::error_code ignored; std::filesystem::is_directory(bundled, ignored)) {
        return bundled;
    }
    return (folder / from_core).lexically_normal();
}

void run_tick(ebt_world& world) {
    if (world.loaded->state.scene.now.tick >= limits::ticks.most) {
        throw Misuse(limits::ticks.cause(), EBT_WRONG_PHASE);
    }
    listen_to_the_game(world);
    const bool is_replaying = world.is_replaying();
    if (is_replaying && world.replay->ticks_left() == 0) {
        throw Misuse("the world has reached the end of the history that it is playing", EBT_WRONG_PHASE);
    }
    if (is_replaying) {
        breaking_without_memory(world, [&] { world.replay->begin_tick(world.loaded); });
    }
    world.loaded->state.minds.keeps_notes = world.keeps_notes;
    world.broken = true;
    world.loaded->tick();
    world.broken = false;
    if (is_replaying) {
        world.replay->end_tick(*world.loaded);
    }
    auto recorder = std::move(world.recorder); // one that misses a tick must end
    if (auto historian = world.keeps_history() ? std::move(world.historian) : nullptr) {
        historian->spare(world.history.is_sparing);
        if (is_replaying) {
            historian->end_played_tick(*world.loaded, world.replay->block());
        } else {
            historian->end_tick(*world.loaded);
        }
        if (world.history.is_sparing && !is_replaying && historian->is_burdensome()) {
            world.history.kept->clear(world.history.kept->setting());
        } else {
            world.historian = std::move(historian);
        }
    }
    if (recorder) {
        recorder->end_tick(*world.loaded);
        world.recorder = std::move(recorder);
    }
}

void run_ticks(ebt_world& world, uint32_t count) {
    {
        const Busy busy(world);
        for (uint32_t tick = 0; tick < count; ++tick) {
            run_tick(world);
        }
    }
    if (count > 0 && world.keeps_history() && world.history.options.ticked != nullptr) {
        world.history.options.ticked(world.history.options.ticked_data);
    }
}

Environment environment_like(const History::Setting& setting, const Log& log, const ParallelFor& threads) {
    Environment environment{log, threads, setting.catalog.apart(log), {}, setting.config};
    add_understudies(setting.libraries, std::make_shared<Game>(), environment.catalog);
    return environment;
}

} // namespace

ebt_status ebt_world_create(const ebt_world_options* options, ebt_world** world) {
    return at_boundary(__func__, [&] {
        required(world, "world") = nullptr;
        const ebt_world_options given = options_from(options, "options");
        const Log log(given.log, given.log_data,
                      given.log_level == 0 ? uint32_t{EBT_LOG_WARNING} : given.log_level);
        const ParallelFor threads{given.parallel_for, given.parallel_data, {given.trace, given.trace_data}};
        if (given.like != nullptr) {
            *world = new ebt_world{environment_like(*given.like->kept->setting(), log, threads)};
            return;
        }
        Catalog catalog(log, {given.no_libraries == 0, given.no_native_mods == 0, given.reloadable != 0});
        add_given_folders(catalog, given);
        add_environment_folders(catalog);
        catalog.add_folder(installed(EBERTAN_PLUGINS_FROM_CORE), Origin::Installed);
        catalog.end_rescan();
        std::filesystem::path config = given.config_folder == nullptr
                                           ? installed(EBERTAN_CONFIG_FROM_CORE)
                                           : path_from_utf8(given.config_folder).lexically_normal();
        *world = new ebt_world{{log, threads, std::move(catalog), {}, std::move(config)}};
    });
}

void ebt_world_destroy(ebt_world* world) {
    delete world;
}

ebt_status ebt_world_register(ebt_world* world, const ebt_library* library) {
    return at_boundary(__func__, [&] {
        const Busy busy(idle(world));
        try {
            world->environment.catalog.add({std::shared_ptr<void>(), &required(library, "library")},
                                           Origin::Registered);
        } catch (const Refusal& refusal) {
            throw Misuse(std::string("the library is refused: ") + refusal.what());
        }
    });
}

ebt_status ebt_world_supply(ebt_world* world, const char* path, const void* bytes, size_t count) {
    return at_boundary(__func__, [&] {
        Storage& storage = idle(world).environment.storage;
        const std::filesystem::path file = path_from_utf8(&required(path, "path"));
        if (!file.has_filename()) {
            throw Misuse("the path names no file");
        }
        require_items(bytes, count, "bytes");
        if (bytes == nullptr) {
            storage.withdraw(file);
        } else {
            storage.supply(file, {static_cast<const char*>(bytes), count});
        }
    });
}

ebt_status ebt_world_mount(ebt_world* world, const char* folder, const ebt_file_system* files) {
    return at_boundary(__func__, [&] {
        Storage& storage = idle(world).environment.storage;
        const std::filesystem::path path = path_from_utf8(&required(folder, "folder")).lexically_normal();
        if (!path.has_relative_path() || path == ".") {
            throw Misuse("the folder has no name");
        }
        const auto given = files == nullptr ? std::nullopt : std::optional(options_from(files, "files"));
        if (given && (given->describe == nullptr || given->read == nullptr || given->list == nullptr)) {
            throw Misuse("describe, read or list is null");
        }
        storage.mount(path, given);
    });
}

ebt_status ebt_world_tick(ebt_world* world) {
    return at_boundary(__func__, [&] {
        loaded(world).state.scene.events.forget_told();
        world->shown = 1;
        run_ticks(*world, 1);
    });
}

ebt_status ebt_world_advance(ebt_world* world, double seconds, uint32_t* ticks) {
    return at_boundary(__func__, [&] {
        constexpr double longest_frame = 0.25;
        constexpr double rounding = 1e-6; // so that a frame of exactly one tick always runs one
        Scene& scene = loaded(world).state.scene;
        if (!std::isfinite(seconds) || seconds < 0) {
            throw Misuse("seconds must be a finite number, 0 or more");
        }
        scene.events.forget_told();
        const double due = world->unspent + std::min(seconds, longest_frame) * scene.now.tick_rate;
        const auto whole = static_cast<uint32_t>(due + rounding);
        world->unspent = due - whole;
        world->shown = static_cast<float>(std::max(world->unspent, 0.0));
        if (ticks != nullptr) {
            *ticks = whole;
        }
        run_ticks(*world, whole);
    });
}
