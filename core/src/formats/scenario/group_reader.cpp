#include "formats/scenario/group_reader.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

void read_position(const XmlElement& npc, GroupDefinition& group) {
    Cell& cell = group.position.emplace();
    if (const auto position = npc.child("Position")) {
        group.place_source = position->source();
        const auto either = [&](const char* attribute, const char* child) {
            const XmlValue one = position->attribute(attribute);
            const XmlValue other = position->child_text(child);
            if (one && other) {
                one.error(fmt::format(R"(give either "{}" or <{}>, not both)", attribute, child));
            }
            return one ? one : other;
        };
        const std::array x_y_z{either("x", "X"), either("y", "Y"), either("z", "Z")};
        if (read_spot(*position, x_y_z, group.spot)) {
            for (const auto& [value, name] : {std::pair(x_y_z[0], "X"), std::pair(x_y_z[2], "Z")}) {
                if (!value) {
                    (void)position->required_child(name);
                }
            }
            x_y_z[0].read(cell.x, coordinates);
            x_y_z[2].read(cell.z, coordinates);
        }
    }
}

void read_area(const XmlElement& spawn, GroupDefinition& group) {
    if (const auto element = spawn.child("Area")) {
        group.place_source = element->source();
        Area& area = group.area.emplace(Area{read_cell(*element), 1, 1});
        element->attribute("width").read(area.width);
        element->attribute("depth").read(area.depth);
        if (const XmlValue y = element->attribute("y")) {
            y.read(group.spot.y.emplace());
        }
    }
}

BehaviourDefinition read_name_and_schedule(const XmlElement& element) {
    BehaviourDefinition behaviour{.source = element.source()};
    element.text().read(behaviour.name);
    element.attribute("start").read(behaviour.start);
    element.attribute("every").read(behaviour.every);
    return behaviour;
}

void read_selector(const XmlValue& own, const CharacterDefinition& character, GroupDefinition& group) {
    if (!group.behaviour) {
        if (own) {
            own.error("<Selector> needs an <FSM>, a <Tree> or a <Script> beside it");
        }
        return;
    }
    group.behaviour->selector = character.selector;
    group.behaviour->selector_source = own ? own.source() : character.selector_source;
    own.read(group.behaviour->selector);
}

} // namespace

GroupReader::GroupReader(ScenarioDefinition& scenario, MoverReader& movers, const Files& files,
                         Diagnostics& diagnostics)
    : scenario_(&scenario), movers_(&movers), files_(&files), diagnostics_(&diagnostics) {
    const auto take_stock = [](auto& shelf) {
        for (uint32_t index = 0; index < shelf.definitions->size(); ++index) {
            const std::filesystem::path path = path_from_utf8((*shelf.definitions)[index].source.file);
            shelf.by_path.emplace(to_utf8(path.lexically_normal()), index);
        }
    };
    take_stock(characters_);
    take_stock(action_sets_);
}

GroupDefinition GroupReader::read(const Outfit& outfit) {
    constexpr float plain_hp = 100;
    GroupDefinition group{.source = {scenario_->source.file}};
    if (outfit.character.empty()) {
        limits::characters.check(scenario_->characters.size() + 1, group.source);
        group.character = static_cast<uint32_t>(scenario_->characters.size());
        CharacterDefinition& plain = scenario_->characters.emplace_back();
        plain.name = "NPC";
        plain.variables.push_back({variable_names::hp, plain_hp, plain_hp});
    } else {
        group.character = index_of(outfit.character, group.source, characters_);
    }
    if (!outfit.actions.empty()) {
        group.actions = index_of(outfit.actions, group.source, action_sets_);
    }
    const CharacterDefinition& character = scenario_->characters[group.character];
    group.mover = outfit.mover.empty() ? movers_->index_of(character.mover, character.mover_source)
                                       : movers_->index_of(outfit.mover, group.source);
    return group;
}

GroupDefinition GroupReader::read(const XmlElement& element) {
    stop_if_flooded(*diagnostics_);
    GroupDefinition group{.source = element.source(), .place_source = element.source()};
    element.child_text("Name").read(group.name);
    group.behaviour = read_behaviour(element);
    if (!diagnostics_->attempt([&] { (element.is("NPC") ? read_position : read_area)(element, group); })) {
        group.area.reset();
        group.place_source = {};
    }
    group.character = index_of(element.child_text("Character"), characters_);
    group.mover = mover_of(element, scenario_->characters[group.character]);
    read_selector(element.child_text("Selector"), scenario_->characters[group.character], group);
    element.child_text("Heading").read(group.heading);
    if (const XmlValue actions = element.child_text("Actions")) {
        group.actions = index_of(actions, action_sets_);
    }
    if (const XmlValue side = element.child_text("Side")) {
        side.read(group.side.emplace());
    }
    if (const XmlValue squad = element.child_text("Squad")) {
        squad.read(group.squad);
        group.squad_source = squad.source();
    }
    for (const XmlElement& task : element.children({"Task"})) {
        group.tasks.push_back(read_task(task, objects_));
    }
    if (const auto respawn = element.child("Respawn")) {
        respawn->attribute("seconds").read(group.respawn_seconds.emplace());
    }
    return group;
}

template <class Definition>
uint32_t GroupReader::index_of(const XmlValue& value, Shelf<Definition>& shelf) {
    std::string name;
    value.read(name);
    return index_of(name, value ? value.source() : Source(), shelf);
}

// A file that cannot be read leaves a blank definition, so that every index is valid.
template <class Definition>
uint32_t GroupReader::index_of(const std::string& name, const Source& asker, Shelf<Definition>& shelf) {
    const auto next = static_cast<uint32_t>(shelf.definitions->size());
    const auto [named, is_new_name] = shelf.by_name.try_emplace(asker.file + ':' + name, next);
    uint32_t& index = named->second;
    Definition definition;
    if (is_new_name && !name.empty()) {
        diagnostics_->attempt([&] {
            const std::filesystem::path path = files_->find(shelf.folder, name, ".xml", asker);
            index = shelf.by_path.try_emplace(to_utf8(path.lexically_normal()), next).first->second;
            if (index == next) {
                XmlFile file(path, shelf.description(), *files_, asker, *diagnostics_);
                definition = shelf.read(file.root());
                file.report_unread();
            }
        });
    }
    if (index == next) {
        shelf.limit.check(uint64_t{next} + 1, asker);
        if constexpr (std::is_same_v<Definition, ActionSetDefinition>) {
            definition.for_each_status([&](const StatusDefinition& status) {
                scenario_->known_names.add(name_kinds::status, status.name);
            });
        }
        shelf.definitions->push_back(std::move(definition));
    }
    return index;
}

uint32_t GroupReader::mover_of(const XmlElement& element, const CharacterDefinition& character) {
    if (const XmlValue own = element.child_text("Mover")) {
        std::string name;
        own.read(name);
        return movers_->index_of(name, own.source());
    }
    return movers_->index_of(character.mover, character.mover_source);
}

std::optional<BehaviourDefinition> GroupReader::read_behaviour(const XmlElement& element) {
    std::optional<BehaviourDefinition> behaviour;
    if (const auto machine = element.child("FSM")) {
        behaviour = read_name_and_schedule(*machine);
    }
    if (const auto tree = element.child("Tree")) {
        if (behaviour) {
            tree->error("an NPC has either an <FSM> or a <Tree>, not both");
        }
        behaviour = read_name_and_schedule(*tree);
        behaviour->engine = Files::tree_engine;
        find_script(*behaviour);
    }
    if (const auto script = element.child("Script")) {
        if (behaviour) {
            script->error(behaviour->engine.empty() ? "an NPC has either an <FSM> or a <Script>, not both"
                                                    : "an NPC has either a <Tree> or a <Script>, not both");
        }
        behaviour = read_name_and_schedule(*script);
        script->attribute("engine").read(behaviour->engine);
        find_script(*behaviour);
    }
    if (const auto parameters = element.child("Parameters")) {
        const std::vector<XmlValue> values = parameters->all_attributes();
        if (!behaviour) {
            parameters->error("<Parameters> needs an <FSM>, a <Tree> or a <Script> beside it");
            return std::nullopt;
        }
        for (const XmlValue& value : values) {
            behaviour->parameters.push_back({value.source(), value.name(), value.text()});
        }
    }
    return behaviour;
}

// One whose file is missing is left without a name.
void GroupReader::find_script(BehaviourDefinition& behaviour) {
    if (swapped_.contains(behaviour.name)) {
        return;
    }
    const auto [entry, is_new] =
        scripts_.try_emplace(behaviour.source.file + ':' + behaviour.engine + ':' + behaviour.name);
    std::filesystem::path& path = entry->second;
    if (is_new && !behaviour.name.empty()) {
        diagnostics_->attempt(
            [&] { path = files_->find_script(behaviour.name, behaviour.source, behaviour.engine); });
    }
    behaviour.script = path;
    if (path.empty()) {
        behaviour.name.clear();
    }
}

} // namespace ebertan::core
