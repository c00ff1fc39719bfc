// What an editor asks about files and names.
#include "api/handle.hpp"
#include "assembly/behaviour_files.hpp"
#include "assembly/lone_file.hpp"
#include "assembly/stand_ins.hpp"
#include "files/encoding.hpp"
#include "foundation/spelling.hpp"
#include "persistence/save.hpp"

#include <algorithm>

#include <fmt/format.h>

using namespace ebertan::core;

namespace {

std::vector<std::string> texts_from(const char* const* texts, uint32_t count, const char* name) {
    require_items(texts, count, name);
    std::vector<std::string> copies;
    copies.reserve(count);
    for (uint32_t index = 0; index < count; ++index) {
        copies.push_back(name_from(texts[index], "a name"));
    }
    return copies;
}

// A plugin can be set up only in a world, so there is one if the file names any code. Throws InputError.
void conclude_check(Content content) {
    ScenarioDefinition& scenario = content.scenario;
    put_in_stand_ins(scenario);
    if (!scenario.groups.empty() || scenario.story.task_script ||
        std::ranges::any_of(scenario.movers,
                            [](const MoverDefinition& mover) { return mover.hooks.has_value(); })) {
        World::begin(std::move(content), {});
    } else {
        content.errors.conclude(content.log);
    }
}

// Throws the errors of its first use, unless it has another.
void check_script(const LoneFile& file) {
    if (file.is_lasting_script()) {
        World::begin(file.surroundings(), {});
        return;
    }
    Diagnostics first;
    Diagnostics others;
    if (!first.attempt([&] { conclude_check(file.as_behaviour()); }) &&
        !others.attempt([&] { conclude_check(file.as_mover_hooks()); }) &&
        !others.attempt([&] { conclude_check(file.as_task_script()); })) {
        first.throw_if_failed();
    }
}

void check_custom(const LoneFile& file, const char* path, const ebt_check_options& options) {
    if (options.read == nullptr) {
        throw Misuse("read is null");
    }
    const std::unique_ptr<World> world = World::begin(file.surroundings(), {});
    Footprint footprint;
    Diagnostics diagnostics;
    world->setup.run("its reader", file.asker(), footprint, diagnostics, [&] {
        return guarded_call("read", [&] { return options.read(options.read_data, world->host.get(), path); });
    });
    diagnostics.conclude(world->content.log);
}

void check_part(const Environment& environment, const char* path, const ebt_check_options& options,
                Problems& problems) {
    if (!environment.storage.has(path_from_utf8(path))) {
        throw InputError({path}, "cannot be read: there is no such file");
    }
    const LoneFile file(environment, path_from_utf8(path),
                        options.folder == nullptr ? std::nullopt
                                                  : std::optional(path_from_utf8(options.folder)),
                        {texts_from(options.variables, options.variable_count, "variables"),
                         texts_from(options.actions, options.action_count, "actions")});
    problems.blame_file_for(file.asker());
    switch (options.kind) {
    case EBT_FILE_CHARACTER:
        conclude_check(file.as_character());
        break;
    case EBT_FILE_ACTIONS:
        conclude_check(file.as_actions());
        break;
    case EBT_FILE_MOVER:
        conclude_check(file.as_mover());
        break;
    case EBT_FILE_STORY:
        conclude_check(file.as_story());
        break;
    case EBT_FILE_QUERY:
        conclude_check(file.as_query());
        break;
    case EBT_FILE_TILESET:
        conclude_check(file.as_tileset());
        break;
    case EBT_FILE_SETTINGS:
        conclude_check(file.as_settings(name_from(options.behaviour, "behaviour"),
                                        name_from(options.parameter, "parameter")));
        break;
    case EBT_FILE_SCRIPT:
        check_script(file);
        break;
    case EBT_FILE_CUSTOM:
        check_custom(file, path, options);
        break;
    default:
        throw Misuse(fmt::format("there is no kind of file {}", options.kind));
    }
}

void check_save_is_whole(const Storage& storage, const char* path) {
    try {
        const std::string bytes = storage.read(path_from_utf8(path), {});
        const Save save(bytes);
    } catch (const Unreadable& reason) {
        throw InputError({path}, fmt::format("cannot be loaded: {}", reason.what()));
    }
}

// `spare` is the world to load it into, if it is a whole one.
void check_file(ebt_world& spare, const char* path, const ebt_check_options& options, Problems& problems) {
    if (options.kind == EBT_FILE_SCENARIO) {
        load_into(spare, path, {.game_moves = options.needs_no_map});
    } else if (options.kind == EBT_FILE_RECORDING) {
        load_into(spare, options.scenario, {.recording_file = path});
    } else if (options.kind == EBT_FILE_SAVE && options.scenario != nullptr) {
        load_into(spare, options.scenario,
                  {.save_file = path, .cast_rays = [](void*, ebt_ray*, uint32_t, uint32_t) {}});
    } else if (options.kind == EBT_FILE_SAVE) {
        check_save_is_whole(spare.environment.storage, path);
    } else if (options.kind == EBT_FILE_MAP) {
        read_map_file(path_from_utf8(path), {}, spare.environment.storage);
    } else {
        check_part(spare.environment, path, options, problems);
    }
}

Content surroundings_in(const Environment& environment, const char* folder) {
    const std::filesystem::path path = path_from_utf8(&required(folder, "folder"));
    return LoneFile(environment, path, path, {}).surroundings();
}

std::vector<std::string> names_of(const std::string& kind, const Content& content) {
    const Files& files = content.files;
    const std::vector<std::string> kinds{"behaviours", "characters", "actions", "movers"};
    if (std::ranges::find(kinds, kind) == kinds.end()) {
        throw Misuse(unknown_name("kind", kind, kinds));
    }
    if (kind != "behaviours") {
        return files.names_in(kind, Files::xml_extension);
    }
    std::vector<std::string> names = behaviour_and_tree_names(content.catalog, files);
    std::ranges::copy_if(
        files.names_in("scripts", ""), std::back_inserter(names), [&](const std::string& name) {
            return loader_taking({to_utf8(path_from_utf8(name).extension())}, content.catalog).has_value();
        });
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

} // namespace

ebt_status ebt_world_describe_behaviour(ebt_world* world, const char* name, const char* folder,
                                        const ebt_behaviour** behaviour) {
    return at_boundary(__func__, [&] {
        const Busy busy(idle(world));
        required(behaviour, "behaviour") = nullptr;
        world->described.reset();
        world->described = World::begin(surroundings_in(world->environment, folder), {});
        Repertoire& repertoire = world->described->repertoire;
        Diagnostics diagnostics;
        const std::optional<uint32_t> index =
            repertoire.behaviour_asked_as(name_from(name, "name"), diagnostics);
        diagnostics.conclude(world->environment.log);
        *behaviour = index ? &repertoire.behaviours()[*index]->descriptor() : nullptr;
    });
}

ebt_status ebt_world_names(ebt_world* world, const char* kind, const char* folder, const char* const** names,
                           uint32_t* count) {
    return at_boundary(__func__, [&] {
        const Busy busy(idle(world));
        required(names, "names") = nullptr;
        required(count, "count") = 0;
        world->names = names_of(name_from(kind, "kind"), surroundings_in(world->environment, folder));
        world->name_texts.clear();
        for (const std::string& name : world->names) {
            world->name_texts.push_back(name.c_str());
        }
        *names = world->name_texts.data();
        *count = static_cast<uint32_t>(world->names.size());
    });
}

ebt_status ebt_world_check_file(ebt_world* world, const char* path, const ebt_check_options* options,
                                const ebt_problem** problems, uint32_t* count, uint32_t* stride) {
    return at_boundary(__func__, [&] {
        const Busy busy(idle(world));
        required(problems, "problems") = nullptr;
        required(count, "count") = 0;
        required(stride, "stride") = sizeof(ebt_problem);
        Problems found(&required(path, "path"));
        try {
            ebt_world spare{world->environment};
            spare.environment.log =
                Log([](void* kept, uint32_t level,
                       const char* message) { static_cast<Problems*>(kept)->add(level, message); },
                    &found, EBT_LOG_WARNING);
            check_file(spare, path, options_from(options, "options"), found);
        } catch (const InputError& error) {
            found.add_errors(error);
        }
        world->problems = std::move(found);
        const std::span<const ebt_problem> listed = world->problems.listed();
        *problems = listed.data();
        *count = static_cast<uint32_t>(listed.size());
    });
}

ebt_status ebt_world_read_text(ebt_world* world, const char* path, const char** text, size_t* length) {
    return at_boundary(__func__, [&] {
        const Files files({}, idle(world).environment.storage);
        required(text, "text") = nullptr;
        required(length, "length") = 0;
        world->text = files.read_text(path_from_utf8(&required(path, "path")), {}, limits::script_file);
        *text = world->text.c_str();
        *length = world->text.size();
    });
}

ebt_status ebt_world_text_in_use(ebt_world* world, const char* path, const char** text, size_t* length) {
    return at_boundary(__func__, [&] {
        const Readings& readings = loaded(world).content.files.readings();
        required(text, "text") = nullptr;
        required(length, "length") = 0;
        const std::filesystem::path file = path_from_utf8(&required(path, "path")).lexically_normal();
        if (const auto found = readings.find(file); found != readings.end() && found->second.bytes) {
            world->text = decode_text(*found->second.bytes, path);
            *text = world->text.c_str();
            *length = world->text.size();
        }
    });
}

ebt_status ebt_world_config_folder(ebt_world* world, const char** folder) {
    return at_boundary(__func__, [&] { required(folder, "folder") = idle(world).config_folder.c_str(); });
}

ebt_status ebt_world_files_read(ebt_world* world, const char* const** paths, uint32_t* count) {
    return at_boundary(__func__, [&] {
        const std::set<std::string>& read = idle(world).environment.storage.paths_read();
        required(paths, "paths") = nullptr;
        required(count, "count") = 0;
        world->files_read.insert(read.begin(), read.end());
        for (const auto& library : catalog_of(world).libraries()) {
            if (!library->path.empty()) {
                world->files_read.insert(library->path);
            }
        }
        world->paths_read.clear();
        for (const std::string& path : world->files_read) {
            world->paths_read.push_back(path.c_str());
        }
        *paths = world->paths_read.data();
        *count = static_cast<uint32_t>(world->paths_read.size());
    });
}

ebt_status ebt_suggest(const char* name, const char* const* candidates, uint32_t count, uint32_t* index) {
    return at_boundary(__func__, [&] {
        const std::optional<size_t> nearest =
            nearest_name(&required(name, "name"), texts_from(candidates, count, "candidates"));
        required(index, "index") = static_cast<uint32_t>(nearest.value_or(count));
    });
}
