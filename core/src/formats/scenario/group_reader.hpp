#pragma once

#include "definitions/scenario.hpp"
#include "formats/descriptions/descriptions.hpp"
#include "formats/scenario/action_reader.hpp"
#include "formats/scenario/character_reader.hpp"
#include "formats/scenario/mover_reader.hpp"
#include "formats/scenario/task_reader.hpp"

#include <unordered_map>
#include <unordered_set>

namespace ebertan::core {

// Reads a scenario's <NPC> and <Spawn> elements. It adds the character and action files that they name to the
// scenario, and looks for each name, and reads each file, only once.
class GroupReader {
public:
    GroupReader(ScenarioDefinition& scenario, MoverReader& movers, const Files& files,
                Diagnostics& diagnostics);

    // All but the count of a <Spawn>, which depends on the whole population.
    GroupDefinition read(const XmlElement& element);

    // The character, the actions and the mover of a group that a game asks for.
    GroupDefinition read(const Outfit& outfit);

    void do_without_script(const std::string& name) { swapped_.insert(name); }

private:
    // One kind of file, and the index in the scenario of each that was read.
    template <class Definition>
    struct Shelf {
        std::string_view folder;
        const xml::Part& (*description)();
        Limit limit;
        Definition (*read)(const XmlElement& root);
        std::vector<Definition>* definitions;
        std::unordered_map<std::string, uint32_t> by_name = {}; // "asking file:name"
        std::unordered_map<std::string, uint32_t> by_path = {};
    };

    template <class Definition>
    uint32_t index_of(const XmlValue& value, Shelf<Definition>& shelf);
    template <class Definition>
    uint32_t index_of(const std::string& name, const Source& asker, Shelf<Definition>& shelf);

    uint32_t mover_of(const XmlElement& element, const CharacterDefinition& character);
    std::optional<BehaviourDefinition> read_behaviour(const XmlElement& element);
    void find_script(BehaviourDefinition& behaviour);

    ScenarioDefinition* scenario_;
    MoverReader* movers_;
    const Files* files_;
    Diagnostics* diagnostics_;
    Shelf<CharacterDefinition> characters_{"characters", descriptions::character_file, limits::characters,
                                           read_character, &scenario_->characters};
    Shelf<ActionSetDefinition> action_sets_{"actions", descriptions::actions_file, limits::action_files,
                                            read_actions, &scenario_->action_sets};
    ObjectIndex objects_{scenario_->objects};
    std::unordered_map<std::string, std::filesystem::path> scripts_; // by "asking file:engine:name"
    std::unordered_set<std::string> swapped_;
};

} // namespace ebertan::core
