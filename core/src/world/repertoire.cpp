#include "world/repertoire.hpp"

#include "behaviours/guarded_call.hpp"
#include "foundation/spelling.hpp"
#include "foundation/values.hpp"
#include "world/machine_files.hpp"
#include "world/stand_ins.hpp"

#include <fmt/core.h>

namespace ebertan::core {
namespace {

std::vector<std::string> all_that_it_says(const BehaviourDefinition& definition) {
    std::vector<std::string> said{definition.name,  to_utf8(definition.script),       definition.engine,
                                  definition.start, std::to_string(definition.every), definition.selector};
    for (const ParameterText& parameter : definition.parameters) {
        said.push_back(parameter.name);
        said.push_back(parameter.text);
    }
    return said;
}

// Of a script; or, for a folder, of the files in it.
std::vector<std::string> extensions_of(const std::filesystem::path& script, const Files& files) {
    std::vector<std::string> extensions;
    for (const std::string& name : files.list(script)) {
        extensions.push_back(to_utf8(path_from_utf8(name).extension()));
    }
    return extensions.empty() ? std::vector{to_utf8(script.extension())} : extensions;
}

std::optional<Found<ebt_loader>> loader_taking(const std::vector<std::string>& extensions,
                                               const Catalog& catalog) {
    for (const Found<ebt_loader>& found : catalog.all(&Offers::loaders)) {
        if (found.descriptor->file_extension != nullptr &&
            index_ignoring_case(found.descriptor->file_extension, extensions)) {
            return found;
        }
    }
    return std::nullopt;
}

template <class Definition>
Found<ebt_loader> loader_for(const Catalog& catalog, const Files& files, const Definition& definition) {
    constexpr std::string_view advice = "script plugins are optional, so build or install it";
    if (!definition.engine.empty()) {
        const std::vector<std::string> engines = catalog.names(&Offers::loaders);
        const std::optional<size_t> known = index_ignoring_case(definition.engine, engines);
        if (const auto found = catalog.find(&Offers::loaders, known ? engines[*known] : definition.engine)) {
            return *found;
        }
        throw InputError(definition.source,
                         nearest_name(definition.engine, engines)
                             ? unknown_name("engine", definition.engine, engines)
                             : fmt::format(R"("{}" needs the plugin of the engine "{}", which is missing; {})",
                                           definition.name, definition.engine, advice));
    }
    const std::vector<std::string> extensions = extensions_of(definition.script, files);
    if (const auto found = loader_taking(extensions, catalog)) {
        return *found;
    }
    const std::string extension = *std::max_element(extensions.begin(), extensions.end());
    if (extension.empty()) {
        throw InputError(definition.source,
                         fmt::format(R"("{}" is neither a script with an extension nor a folder of scripts)",
                                     definition.name));
    }
    throw InputError(definition.source,
                     fmt::format(R"("{}" needs a plugin that runs "{}" files, which is missing; {})",
                                 definition.name, extension, advice));
}

uint32_t start_state(const Behaviour& behaviour, const BehaviourDefinition& definition) {
    std::vector<std::string> names;
    for (const Label& state : behaviour.states()) {
        if (definition.start.empty() || state.text == definition.start) {
            return static_cast<uint32_t>(names.size());
        }
        names.push_back(state.text);
    }
    throw InputError(definition.source, unknown_name("state", definition.start, names));
}

ParameterScope scope_of(const ScenarioDefinition& scenario, Scene& scene) {
    const auto find_npc = [&roster = scene.roster](std::string_view name, const Source& asker) {
        return roster.mention(std::string(name), asker);
    };
    if (has_stand_in_ground(scenario)) {
        return {longest_map_side, longest_map_side, find_npc};
    }
    return {scene.terrain.grid().width, scene.terrain.grid().depth, find_npc};
}

} // namespace

Repertoire::~Repertoire() {
    behaviours_.clear();
    for (const Script& script : scripts_) {
        if (script.library != nullptr && script.loader->unload != nullptr) {
            guarded_call("unload", [&] { script.loader->unload(script.loader->data, script.library); });
        }
    }
}

const Role* Repertoire::role_for(const BehaviourDefinition& definition, Diagnostics& diagnostics) {
    const auto [role, is_new] = configured_.try_emplace(all_that_it_says(definition));
    if (is_new) {
        diagnostics.attempt([&, &result = role->second] {
            host_.ticking_thread_asked_for = false;
            Behaviour* behaviour =
                definition.script.empty() ? native(definition, diagnostics) : scripted(definition, diagnostics);
            result = behaviour == nullptr ? nullptr : configure(*behaviour, definition, diagnostics);
        });
    }
    return role->second;
}

void Repertoire::forget_failures() {
    std::erase_if(configured_, [](const auto& entry) { return entry.second == nullptr; });
    std::erase_if(made_, [](const auto& entry) { return entry.second == nullptr; });
}

const ebt_mover_hooks* Repertoire::hooks_for(const HooksDefinition& definition, Diagnostics& diagnostics) {
    return offer_for(&Offers::mover_hooks, "mover hooks", definition, diagnostics);
}

const ebt_task_script* Repertoire::task_script_for(const HooksDefinition& definition,
                                                   Diagnostics& diagnostics) {
    return offer_for(&Offers::task_scripts, "task script", definition, diagnostics);
}

void Repertoire::create_functions(const Source& asker, Diagnostics& diagnostics) {
    for (const Found<ebt_function>& found : catalog_.all(&Offers::functions)) {
        if (Instance<ebt_function>* function = host_.functions.add(*found.descriptor)) {
            host_.set_up(found.descriptor->name, asker, diagnostics, [&] { return function->create(host_); });
        }
    }
}

template <class Descriptor>
const Descriptor* Repertoire::offer_for(std::vector<Descriptor> Offers::* kind, std::string_view noun,
                                        const HooksDefinition& definition, Diagnostics& diagnostics) {
    const Descriptor* offer = nullptr;
    diagnostics.attempt([&] {
        if (definition.script.empty()) {
            const auto found = catalog_.find(kind, definition.name);
            if (!found) {
                throw InputError(definition.source, unknown_name(noun, definition.name, catalog_.names(kind)));
            }
            offer = found->descriptor;
        } else if (const Offers* offers = load(*loader_for(catalog_, host_.files, definition).descriptor,
                                               definition, diagnostics)) {
            if ((offers->*kind).empty()) {
                throw InputError(definition.source,
                                 fmt::format(R"("{}" has no {} in it)", definition.name, noun));
            }
            offer = &(offers->*kind).front();
        }
    });
    return offer;
}

// Null for the rating selector, which is the host's own.
const Instance<ebt_selector>* Repertoire::selector_for(const BehaviourDefinition& definition,
                                                       Diagnostics& diagnostics) {
    constexpr std::string_view rating = "Rating";
    if (definition.selector.empty() || definition.selector == rating) {
        return nullptr;
    }
    const auto found = catalog_.find(&Offers::selectors, definition.selector);
    if (!found) {
        std::vector<std::string> names = catalog_.names(&Offers::selectors);
        names.emplace_back(rating);
        throw InputError(definition.selector_source, unknown_name("selector", definition.selector, names));
    }
    const auto [made, is_new] = selectors_.try_emplace(found->descriptor, *found->descriptor);
    Instance<ebt_selector>& selector = made->second;
    if (is_new && !host_.set_up(definition.selector, definition.selector_source, diagnostics,
                                [&] { return selector.create(host_); })) {
        selectors_.erase(made);
        return nullptr;
    }
    return &selector;
}

Behaviour* Repertoire::native(const BehaviourDefinition& definition, Diagnostics& diagnostics) {
    const auto found = catalog_.find(&Offers::behaviours, definition.name);
    if (!found) {
        return from_machine_file(definition, diagnostics);
    }
    const auto [made, is_new] = made_.try_emplace({found->descriptor, {}});
    if (is_new) {
        made->second = create({definition.name, Catalog::id_of(*found->library), ""}, *found->descriptor,
                              definition.source, diagnostics);
    }
    return made->second;
}

Behaviour* Repertoire::from_machine_file(BehaviourDefinition definition, Diagnostics& diagnostics) {
    const auto file = find_machine(definition.name, host_.files, definition.source);
    if (!file) {
        throw InputError(definition.source,
                         unknown_name("FSM", definition.name, behaviour_names(catalog_, host_.files)));
    }
    if (!loader_taking({to_utf8(file->extension())}, catalog_)) {
        throw InputError(definition.source,
                         fmt::format(R"(unknown FSM "{}": no plugin offers it, or runs the file "{}")",
                                     definition.name, to_utf8(*file)));
    }
    definition.script = *file;
    return scripted(definition, diagnostics);
}

Behaviour* Repertoire::scripted(const BehaviourDefinition& definition, Diagnostics& diagnostics) {
    const auto [library, loader] = loader_for(catalog_, host_.files, definition);
    const auto [made, is_new] = made_.try_emplace({loader, definition.script.lexically_normal()});
    if (!is_new) {
        return made->second;
    }
    limits::behaviours.check(behaviours_.size() + 1, definition.source);
    const Offers* offers = load(*loader, definition, diagnostics);
    if (offers == nullptr) {
        return nullptr;
    }
    if (offers->behaviours.empty()) {
        throw InputError(definition.source, fmt::format(R"("{}" has no behaviour in it)", definition.name));
    }
    const bool name_is_taken = std::any_of(behaviours_.begin(), behaviours_.end(), [&](const Behaviour& other) {
        return other.name() == definition.name;
    });
    const std::string name =
        name_is_taken ? fmt::format("{}:{}", loader->name, definition.name) : definition.name;
    made->second = create({name, Catalog::id_of(*library), loader->name, to_utf8(definition.script)},
                          offers->behaviours.front(), definition.source, diagnostics);
    return made->second;
}

template <class Definition>
const Offers* Repertoire::load(const ebt_loader& loader, const Definition& definition,
                               Diagnostics& diagnostics) {
    const std::string path = to_utf8(definition.script);
    if ((loader.flags & EBT_LOADER_TRUSTED) != 0 && !catalog_.rules().native_mods &&
        !host_.files.is_trusted(definition.script)) {
        throw InputError(
            definition.source,
            fmt::format(R"("{}" would run as trusted code, and native mods are not allowed)", definition.name));
    }
    host_.files.note(definition.script);
    const bool loaded = host_.set_up(definition.name, definition.source, diagnostics, [&] {
        Script& script = scripts_.emplace_back(&loader, nullptr); // first, as it may run out of memory
        const ebt_library* library = nullptr;
        auto failure =
            guarded_call("load", [&] { return loader.load(loader.data, &host_, path.c_str(), &library); });
        if (failure) {
            scripts_.pop_back();
        } else {
            script.library = library;
        }
        return failure;
    });
    if (!loaded) {
        return nullptr;
    }
    try {
        return &scripts_.back().offers.emplace(scripts_.back().library);
    } catch (const Refusal& refusal) {
        throw InputError({path}, refusal.what());
    }
}

Behaviour* Repertoire::create(Behaviour::Identity identity, const ebt_behaviour& descriptor,
                              const Source& asker, Diagnostics& diagnostics) {
    identity.index = static_cast<uint32_t>(behaviours_.size());
    Behaviour& behaviour = behaviours_.emplace_back(std::move(identity), descriptor, host_);
    if (host_.set_up(behaviour.name(), asker, diagnostics, [&] { return behaviour.create(); })) {
        return &behaviour;
    }
    behaviours_.pop_back();
    return nullptr;
}

const Role* Repertoire::configure(Behaviour& behaviour, const BehaviourDefinition& definition,
                                  Diagnostics& diagnostics) {
    const ebt_behaviour& descriptor = behaviour.descriptor();
    Role role{.behaviour = &behaviour, .name = definition.name, .every = definition.every};
    const bool has_parameters = diagnostics.attempt([&] {
        role.parameters = parameters_
                              .emplace_back(std::span(descriptor.parameters, descriptor.parameter_count),
                                            definition, scope_of(scenario_, host_.systems.scene), diagnostics)
                              .data();
    });
    const bool has_start = diagnostics.attempt([&] { role.start_state = start_state(behaviour, definition); });
    const bool has_selector =
        diagnostics.attempt([&] { role.selector = selector_for(definition, diagnostics); });
    const bool is_configured =
        has_parameters && host_.set_up(behaviour.name(), definition.source, diagnostics,
                                       [&] { return behaviour.configure(role.parameters, role.settings); });
    if (!has_start || !has_selector || !is_configured) {
        return nullptr;
    }
    behaviour.needs_ticking_thread |= host_.ticking_thread_asked_for;
    return &roles_.emplace_back(role);
}

} // namespace ebertan::core
