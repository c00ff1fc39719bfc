#include "assembly/lone_file.hpp"

#include "assembly/lasting_scripts.hpp"
#include "formats/scenario/group_reader.hpp"
#include "formats/scenario/query_reader.hpp"
#include "formats/scenario/scenario_reader.hpp"
#include "formats/scenario/story_reader.hpp"
#include "formats/scenario/world_size.hpp"
#include "formats/tiled/tiled_tilesets.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

namespace fs = std::filesystem;

fs::path in_full(const fs::path& path) {
    return fs::absolute(path).lexically_normal();
}

// A name on the disk may leave its folder unsaid, as the current one.
fs::path scenario_folder_of(const fs::path& file, const Storage& storage) {
    const auto holds_parts = [](const fs::path& folder) {
        return is_folder_of_parts(to_utf8(folder.filename()));
    };
    const fs::path folder = file.parent_path();
    if (holds_parts(folder)) {
        return folder.parent_path();
    }
    const fs::path whole = in_full(file).parent_path();
    return !storage.is_supplied(file) && holds_parts(whole) ? whole.parent_path() : folder;
}

// The names that the files of one kind declare, in any root. What is wrong with those files is left unsaid.
template <class Declared>
std::vector<std::string> names_declared_in(const Files& files, const char* folder, const xml::Part& description,
                                           Declared declared) {
    std::vector<std::string> names;
    std::set<std::string> seen;
    const auto read = [&](const fs::path& path) {
        Diagnostics unsaid;
        unsaid.attempt([&] {
            XmlFile file(path, description, files, {}, unsaid);
            for (const auto& definition : declared(file.root())) {
                if (seen.insert(definition.name).second) {
                    names.push_back(definition.name);
                }
            }
        });
    };
    for (const fs::path& root : files.roots()) {
        for (const std::string& name : files.list(root / folder)) {
            if (lower_case(name).ends_with(".xml")) {
                read(root / folder / path_from_utf8(name));
            }
        }
    }
    return names;
}

CharacterDefinition character_with(const std::vector<std::string>& variables) {
    constexpr float plenty = 100;
    CharacterDefinition character;
    character.variables.push_back({variable_names::hp, plenty, plenty});
    for (const std::string& name : variables) {
        if (!name.empty() && name != variable_names::hp) {
            character.variables.push_back({name, plenty, plenty});
        }
    }
    return character;
}

ActionSetDefinition action_set_with(const std::vector<std::string>& actions) {
    ActionSetDefinition set;
    for (const std::string& name : actions) {
        if (!name.empty()) {
            set.actions.emplace_back().name = name;
        }
    }
    return set;
}

} // namespace

LoneFile::LoneFile(const Environment& environment, fs::path path, const std::optional<fs::path>& folder,
                   Vocabulary names)
    : environment_(environment), path_(std::move(path)), names_(std::move(names)),
      catalog_(environment.catalog) {
    const fs::path home = folder ? *folder : scenario_folder_of(path_, environment.storage);
    recipe_.file = home / ".";
    // What a game supplies has no folder, and the current one may be anybody's.
    if (folder || !environment.storage.is_supplied(path_)) {
        catalog_.add_folder(home / "plugins", Origin::Scenario);
    }
}

// The ground is for a mover's hooks to price, and for places in parameters to lie on.
Content LoneFile::blank() const {
    constexpr int32_t side = 64;
    Content content(environment_, recipe_, catalog_);
    content.scenario.source = asker();
    content.scenario.known_names.takes_any = true;
    content.scenario.map.heights = {side, side, 1, std::vector<float>(size_t{side} * side), "level ground"};
    return content;
}

Content LoneFile::surroundings() const {
    Content content = blank();
    const auto variables = [](const XmlElement& root) { return read_character(root).variables; };
    const auto actions = [](const XmlElement& root) { return read_actions(root).actions; };
    content.scenario.characters.push_back(character_with(
        names_.variables.empty()
            ? names_declared_in(content.files, "characters", descriptions::character_file(), variables)
            : names_.variables));
    content.scenario.action_sets.push_back(
        action_set_with(names_.actions.empty()
                            ? names_declared_in(content.files, "actions", descriptions::actions_file(), actions)
                            : names_.actions));
    return content;
}

// With a slash, so that no folder is searched first.
std::string LoneFile::name_in_scenario() const {
    const fs::path name = in_full(path_).lexically_proximate(in_full(recipe_.file));
    return to_utf8(name.has_parent_path() ? name : "." / name);
}

Content LoneFile::with_outfit(const Outfit& outfit) const {
    Content content = blank();
    ScenarioDefinition& scenario = content.scenario;
    content.errors.attempt([&] {
        MoverReader movers(scenario.movers, content.files, content.errors);
        GroupReader(scenario, movers, content.files, content.errors).read(outfit);
        movers.match_costs(scenario.map.kinds);
        check_variable_count(scenario, 1);
    });
    return content;
}

Content LoneFile::as_character() const {
    return with_outfit({.character = name_in_scenario()});
}

Content LoneFile::as_actions() const {
    Content content = with_outfit({.actions = name_in_scenario()});
    content.scenario.characters = surroundings().scenario.characters;
    warn_of_misspelt_variables(content.scenario, content.errors);
    return content;
}

Content LoneFile::as_mover() const {
    return with_outfit({.mover = name_in_scenario()});
}

Content LoneFile::as_story() const {
    Content content = blank();
    content.errors.attempt([&] {
        XmlFile file(path_, descriptions::story_file(), content.files, {}, content.errors);
        read_story_states(file.root());
        file.report_unread();
    });
    return content;
}

Content LoneFile::as_query() const {
    Content content = blank();
    content.errors.attempt([&] { read_place_query(path_, content.files, {}, content.errors); });
    return content;
}

Content LoneFile::as_tileset() const {
    Content content = blank();
    content.errors.attempt([&] { read_tileset_file(path_, content.files, asker(), content.errors); });
    return content;
}

// A behaviour is configured, and starts, only for an NPC that has it.
Content LoneFile::with_npc(BehaviourDefinition behaviour) const {
    Content content = surroundings();
    content.scenario.groups.push_back({.source = asker(),
                                       .name = "Subject",
                                       .position = Cell{},
                                       .place_source = asker(),
                                       .behaviour = std::move(behaviour)});
    return content;
}

Content LoneFile::as_behaviour() const {
    return with_npc({.source = asker(), .name = to_name(path_.filename()), .script = path_});
}

Content LoneFile::as_settings(const std::string& behaviour, const std::string& parameter) const {
    return with_npc(
        {.source = asker(), .name = behaviour, .parameters = {{asker(), parameter, name_in_scenario()}}});
}

HooksDefinition LoneFile::hooks() const {
    return {.source = asker(), .name = to_name(path_.filename()), .script = path_};
}

bool LoneFile::is_lasting_script() const {
    const fs::path folder = in_full(recipe_.file.parent_path() / lasting_folder);
    if (in_full(path_) != folder && in_full(path_).parent_path() != folder) {
        return false;
    }
    loader_for(hooks(), catalog_, blank().files);
    return true;
}

Content LoneFile::as_mover_hooks() const {
    Content content = surroundings();
    content.scenario.movers.push_back({.source = asker(), .name = to_name(path_.stem()), .hooks = hooks()});
    return content;
}

Content LoneFile::as_task_script() const {
    Content content = surroundings();
    content.scenario.story.task_script = hooks();
    return content;
}

} // namespace ebertan::core
