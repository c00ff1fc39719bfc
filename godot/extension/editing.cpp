// What Godot's editor asks. The world may be empty.
#include "core.hpp"
#include "files.hpp"
#include "methods.hpp"

namespace ebertan::godot {
namespace {

// A fault is given as `error`, and is not printed: the name may be half typed.
Dictionary describe_behaviour(Core& core, const std::string& name, const std::string& folder) {
    Array parameters;
    std::string error;
    try {
        const ebt_behaviour& behaviour = core.world().describe_behaviour(name, world_path(folder));
        for (uint32_t index = 0; index < behaviour.parameter_count; ++index) {
            const auto& parameter =
                *EBT_AT(const ebt_parameter, behaviour.parameters, behaviour.parameter_stride, index);
            parameters.append(dictionary_of({{"name", parameter.name},
                                             {"type", parameter.type},
                                             {"default", parameter.fallback},
                                             {"min", parameter.min},
                                             {"max", parameter.max}}));
        }
    } catch (const Error& failure) {
        error = with_godot_paths(failure.what());
    }
    return dictionary_of({{"parameters", parameters}, {"error", error}});
}

// Those that were read for this file as a scenario, whatever its faults, or for an earlier one.
Texts files_read_for(Core& core, const std::string& scenario) {
    auto options = defaults<ebt_check_options>();
    options.needs_no_map = 1;
    static_cast<void>(core.world().check_file(world_path(scenario), options));
    Texts paths;
    for (const std::string& path : core.world().files_read()) {
        paths.append(with_godot_paths(path));
    }
    return paths;
}

} // namespace

void add_editing_methods() {
    add_method("_describe_behaviour", {"name", "folder"}, describe_behaviour);
    add_method("_names", {"kind", "folder"},
               [](Core& core, const std::string& kind, const std::string& folder) {
                   return texts_of(core.world().names(kind.c_str(), world_path(folder)));
               });
    add_method("_files_read_for", {"scenario"}, files_read_for);
}

} // namespace ebertan::godot
