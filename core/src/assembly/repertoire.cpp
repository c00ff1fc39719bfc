#include "assembly/repertoire.hpp"

#include "assembly/behaviour_files.hpp"
#include "assembly/swaps.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

#include <fmt/format.h>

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

template <class Map, class Key>
typename Map::mapped_type value_or_null(const Map& map, const Key& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : found->second;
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

} // namespace

// Ids of functions are in all that has been set up, so nothing is taken over unless the functions are.
void Repertoire::begin(Bequest bequest, Diagnostics& diagnostics) {
    bequest_ = std::move(bequest);
    const Repertoire* earlier = bequest_.earlier;
    const std::vector<LastingScript> scripts = find_lasting_scripts(content_, diagnostics);
    if (earlier != nullptr && earlier->content_.files.roots() == content_.files.roots() &&
        earlier->functions_->are_those_of(content_.catalog, scripts) &&
        takes_over(earlier->functions_->footprint)) {
        functions_ = earlier->functions_;
        return;
    }
    bequest_ = {};
    functions_->create(content_.catalog, content_.scenario.source, setup_, diagnostics);
    for (const LastingScript& script : scripts) {
        stop_if_flooded(diagnostics);
        diagnostics.attempt([&] { functions_->add(script, content_, setup_, diagnostics); });
    }
}

void Repertoire::end() {
    chosen_.clear();
    listed_.clear();
    behaviours_.clear();
    selectors_.clear();
    hooks_.clear();
}

bool Repertoire::takes_over(const Footprint& footprint) {
    if ((footprint.names_npcs && !bequest_.npcs_are_the_same) ||
        !Survey(content_.files.storage()).finds_unchanged(footprint.files)) {
        return false;
    }
    content_.files.take_over(footprint.files);
    return true;
}

const Role* Repertoire::role_for(const BehaviourDefinition& definition,
                                 const Behaviour::Surroundings& surroundings, Diagnostics& diagnostics) {
    const auto [entry, is_new] = listed_.try_emplace(all_that_it_says(definition));
    std::optional<Role>& role = entry->second;
    if (const std::optional<uint32_t> behaviour =
            is_new ? behaviour_for(definition, diagnostics) : std::nullopt) {
        role = configure(*behaviour, definition, surroundings, diagnostics);
    }
    return role ? &*role : nullptr;
}

const Role* Repertoire::role_for(const BehaviourChoice& choice, const Behaviour::Surroundings& surroundings,
                                 Diagnostics& diagnostics) {
    for (auto [known, end] = chosen_.equal_range(choice); known != end; ++known) {
        if (surroundings.agree_with(*known->second.settings)) {
            return &known->second;
        }
    }
    const std::optional<uint32_t> behaviour = behaviour_asked_as(choice.name, diagnostics);
    if (!behaviour) {
        return nullptr;
    }
    const Source asker{content_.scenario.source.file};
    const std::string& engine = behaviours_[*behaviour]->identity().engine;
    const bool names_engine = !engine.empty() && lower_case(choice.name).starts_with(lower_case(engine) + ':');
    BehaviourDefinition definition{.source = asker,
                                   .name = choice.name.substr(names_engine ? engine.size() + 1 : 0),
                                   .start = choice.start,
                                   .every = choice.every,
                                   .selector = choice.selector,
                                   .selector_source = asker};
    for (const auto& [name, text] : choice.parameters) {
        definition.parameters.push_back({asker, name, text});
    }
    std::optional<Role> role = configure(*behaviour, definition, surroundings, diagnostics);
    return role ? keep(*std::move(role), choice) : nullptr;
}

const Role* Repertoire::role_like(const Role& role, const Behaviour::Surroundings& surroundings,
                                  Diagnostics& diagnostics) {
    Role like = role;
    like.settings = role.behaviour->settings_for(
        {.source = role.settings->asker, .name = role.name, .parameters = role.settings->texts}, surroundings,
        setup_, diagnostics);
    return like.settings ? keep(std::move(like), role.choice ? *role.choice : BehaviourChoice()) : nullptr;
}

const Role* Repertoire::keep(Role role, const BehaviourChoice& choice) {
    for (const auto& [name, npc] : role.settings->npcs) {
        named_npcs_.insert(name);
    }
    const BehaviourChoice& kept = *(role.choice = std::make_shared<const BehaviourChoice>(choice));
    return &chosen_.emplace(kept, std::move(role))->second;
}

// A failure is forgotten, so that a game that asks again tries again.
std::optional<uint32_t> Repertoire::behaviour_asked_as(const std::string& name, Diagnostics& diagnostics) {
    if (const auto known = asked_.find(name); known != asked_.end()) {
        return known->second;
    }
    BehaviourDefinition definition{.source = {content_.scenario.source.file}};
    if (!diagnostics.attempt([&] { retarget(definition, name, content_.catalog, content_.files); })) {
        return std::nullopt;
    }
    const std::optional<uint32_t> behaviour = behaviour_for(std::move(definition), diagnostics);
    if (behaviour) {
        asked_.emplace(name, *behaviour);
    } else {
        std::erase_if(made_, [](const auto& entry) { return !entry.second; });
    }
    return behaviour;
}

std::optional<uint32_t> Repertoire::behaviour_for(BehaviourDefinition definition, Diagnostics& diagnostics) {
    std::optional<uint32_t> index;
    diagnostics.attempt([&] {
        const Found<ebt_behaviour> native =
            content_.catalog.find(&Offers::behaviours, definition.name).value_or(Found<ebt_behaviour>());
        if (native.descriptor == nullptr && definition.script.empty()) {
            definition.script = machine_file_of(definition);
        }
        const bool is_native = definition.script.empty();
        const HooksDefinition script{definition.source, definition.name, definition.script, definition.engine};
        const Found<ebt_loader> loader =
            is_native ? Found<ebt_loader>() : loader_for(script, content_.catalog, content_.files);
        const Making making = is_native ? Making(native.descriptor, {})
                                        : Making(loader.descriptor, definition.script.lexically_normal());
        const auto [made, is_new] = made_.try_emplace(making);
        index = made->second;
        if (!is_new) {
            return;
        }
        limits::behaviours.check(behaviours_.size() + 1, definition.source);
        std::shared_ptr<Behaviour> behaviour = inherited_behaviour(making);
        if (!behaviour) {
            behaviour = is_native ? std::make_shared<Behaviour>(
                                        Behaviour::Identity{definition.name, definition.name, *native.library},
                                        *native.descriptor)
                                  : scripted(script, loader, diagnostics);
            if (!behaviour || !behaviour->create(definition.source, setup_, diagnostics)) {
                return;
            }
        }
        behaviours_.push_back(std::move(behaviour));
        index = made->second = static_cast<uint32_t>(behaviours_.size() - 1);
    });
    return index;
}

std::filesystem::path Repertoire::machine_file_of(const BehaviourDefinition& definition) const {
    const auto file = find_machine(definition.name, content_.files, definition.source);
    if (!file && find_tree(definition.name, content_.files, definition.source)) {
        throw InputError(definition.source,
                         fmt::format(R"(unknown FSM "{0}"; for the tree of that name, write <Tree>{0}</Tree>)",
                                     definition.name));
    }
    if (!file) {
        throw InputError(definition.source, unknown_name("FSM", definition.name,
                                                         behaviour_names(content_.catalog, content_.files)));
    }
    if (!loader_taking({to_utf8(file->extension())}, content_.catalog)) {
        throw InputError(definition.source,
                         fmt::format(R"(unknown FSM "{}": no plugin offers it, or runs the file "{}")",
                                     definition.name, to_utf8(*file)));
    }
    return *file;
}

std::shared_ptr<Behaviour> Repertoire::inherited_behaviour(const Making& making) {
    const Repertoire* earlier = bequest_.earlier;
    const std::optional<uint32_t> index =
        earlier != nullptr && earlier->made_.contains(making) ? earlier->made_.at(making) : std::nullopt;
    if (!index) {
        return nullptr;
    }
    const std::shared_ptr<Behaviour>& behaviour = earlier->behaviours_[*index];
    return !bequest_.withheld.contains(behaviour.get()) && takes_over(behaviour->footprint()) ? behaviour
                                                                                              : nullptr;
}

std::shared_ptr<Behaviour> Repertoire::scripted(const HooksDefinition& definition,
                                                const Found<ebt_loader>& loader, Diagnostics& diagnostics) {
    auto script = std::make_unique<Script>(loader);
    if (!script->load(definition, content_.catalog.rules(), content_.files, setup_, diagnostics)) {
        return nullptr;
    }
    if (script->offers().behaviours.empty() && !script->offers().functions.empty()) {
        throw InputError(
            definition.source,
            fmt::format(R"("{}" has lasting actions and no behaviour; it belongs in the folder "{}")",
                        definition.name, lasting_folder));
    }
    if (script->offers().behaviours.empty()) {
        throw InputError(definition.source, fmt::format(R"("{}" has no behaviour in it)", definition.name));
    }
    const ebt_behaviour& descriptor = script->offers().behaviours.front();
    const std::string in_full = fmt::format("{}:{}", loader.descriptor->name, definition.name);
    const bool name_is_taken =
        std::ranges::any_of(behaviours_, [&](const auto& other) { return other->name() == definition.name; });
    return std::make_shared<Behaviour>(Behaviour::Identity{name_is_taken ? in_full : definition.name, in_full,
                                                           *loader.library, loader.descriptor->name,
                                                           to_utf8(definition.script), std::move(script)},
                                       descriptor);
}

std::optional<Role> Repertoire::configure(uint32_t behaviour, const BehaviourDefinition& definition,
                                          const Behaviour::Surroundings& surroundings,
                                          Diagnostics& diagnostics) {
    Role role{.behaviour = behaviours_[behaviour].get(),
              .behaviour_index = behaviour,
              .every = definition.every,
              .name = definition.name};
    const bool has_start =
        diagnostics.attempt([&] { role.start_state = start_state(*role.behaviour, definition); });
    const bool has_selector =
        diagnostics.attempt([&] { role.selector = selector_for(definition, diagnostics); });
    role.settings = role.behaviour->settings_for(definition, surroundings, setup_, diagnostics);
    return has_start && has_selector && role.settings ? std::optional(std::move(role)) : std::nullopt;
}

// Null for the rating selector, which is the host's own.
Selector* Repertoire::selector_for(const BehaviourDefinition& definition, Diagnostics& diagnostics) {
    constexpr std::string_view rating = "Rating";
    if (definition.selector.empty() || definition.selector == rating) {
        return nullptr;
    }
    const auto found = content_.catalog.find(&Offers::selectors, definition.selector);
    if (!found) {
        std::vector<std::string> names = content_.catalog.names(&Offers::selectors);
        names.emplace_back(rating);
        throw InputError(definition.selector_source, unknown_name("selector", definition.selector, names));
    }
    if (const auto known = selectors_.find(found->descriptor); known != selectors_.end()) {
        return known->second.get();
    }
    std::shared_ptr<Selector> selector =
        bequest_.earlier == nullptr ? nullptr : value_or_null(bequest_.earlier->selectors_, found->descriptor);
    if (!selector || !takes_over(selector->footprint)) {
        selector = std::make_shared<Selector>(*found);
        if (!setup_.run(definition.selector, definition.selector_source, selector->footprint, diagnostics,
                        [&] { return selector->instance.create(setup_.host); })) {
            return nullptr;
        }
    }
    return (selectors_[found->descriptor] = selector).get();
}

Repertoire::Hooks<ebt_mover_hooks> Repertoire::hooks_for(const MoverDefinition& mover,
                                                         Diagnostics& diagnostics) {
    return mover.hooks ? hooks_for(&Offers::mover_hooks, "mover hooks", mover.name, *mover.hooks, diagnostics)
                       : Hooks<ebt_mover_hooks>();
}

Repertoire::Hooks<ebt_task_script> Repertoire::task_script_for(const HooksDefinition& definition,
                                                               Diagnostics& diagnostics) {
    return hooks_for(&Offers::task_scripts, "task script", "", definition, diagnostics);
}

// Null if their script cannot be loaded.
std::shared_ptr<Repertoire::LoadedHooks>
Repertoire::load_hooks(const std::string& user, const HooksDefinition& definition, LoadedHooks wanted,
                       const Found<ebt_loader>& loader, Diagnostics& diagnostics) {
    std::shared_ptr<LoadedHooks> inherited =
        bequest_.earlier == nullptr ? nullptr : value_or_null(bequest_.earlier->hooks_, user);
    if (inherited && inherited->making == wanted.making && takes_over(inherited->footprint)) {
        return inherited;
    }
    if (!definition.script.empty()) {
        wanted.script = std::make_unique<Script>(loader);
        if (!wanted.script->load(definition, content_.catalog.rules(), content_.files, setup_, diagnostics)) {
            return nullptr;
        }
        wanted.footprint = wanted.script->footprint;
    }
    return std::make_shared<LoadedHooks>(std::move(wanted));
}

template <class Descriptor>
Repertoire::Hooks<Descriptor>

Repertoire::hooks_for(std::vector<Descriptor> Offers::* kind, std::string_view noun, const std::string& user,
                      const HooksDefinition& definition, Diagnostics& diagnostics) {
    Hooks<Descriptor> result;
    diagnostics.attempt([&] {
        const Catalog& catalog = content_.catalog;
        const auto native = catalog.find(kind, definition.name);
        if (definition.script.empty() && !native) {
            throw InputError(definition.source, unknown_name(noun, definition.name, catalog.names(kind)));
        }
        const Found<ebt_loader> loader =
            definition.script.empty() ? Found<ebt_loader>() : loader_for(definition, catalog, content_.files);
        const Making making = definition.script.empty() ? Making(native->descriptor, {})
                                                        : Making(loader.descriptor, definition.script);
        const std::shared_ptr<LoadedHooks> hooks = load_hooks(
            user, definition, {making, definition.script.empty() ? *native->library : *loader.library}, loader,
            diagnostics);
        if (!hooks) {
            return;
        }
        if (hooks->script && (hooks->script->offers().*kind).empty()) {
            throw InputError(definition.source, fmt::format(R"("{}" has no {} in it)", definition.name, noun));
        }
        hooks_[user] = hooks;
        result = {hooks->script ? &(hooks->script->offers().*kind).front() : native->descriptor,
                  &hooks->footprint, !hooks->script && is_the_games(hooks->library.origin)};
    });
    return result;
}

bool Repertoire::has_the_hooks_of(const Content& later) const {
    return std::ranges::all_of(later.scenario.movers, [&](const MoverDefinition& mover) {
        const std::shared_ptr<LoadedHooks> hooks = mover.hooks ? value_or_null(hooks_, mover.name) : nullptr;
        if (!mover.hooks || !hooks) {
            return !mover.hooks;
        }
        const auto native = later.catalog.find(&Offers::mover_hooks, mover.hooks->name);
        const bool has_its_code =
            hooks->script
                ? loader_for(*mover.hooks, later.catalog, later.files).descriptor == hooks->making.first
                : native && native->descriptor == hooks->making.first;
        return has_its_code && Survey(later.files.storage()).finds_unchanged(hooks->footprint.files);
    });
}

void Repertoire::keep_only(const std::unordered_set<const Role*>& in_use) {
    std::erase_if(chosen_, [&](const auto& entry) {
        return entry.second.choice.use_count() == 1 && !in_use.contains(&entry.second);
    });
    named_npcs_.clear();
    for (const auto& [choice, role] : chosen_) {
        for (const auto& [name, npc] : role.settings->npcs) {
            named_npcs_.insert(name);
        }
    }
    for (const std::shared_ptr<Behaviour>& behaviour : behaviours_) {
        behaviour->release_unused_settings();
    }
}

} // namespace ebertan::core
