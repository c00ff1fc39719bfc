#include "formats/scenario_reader.hpp"

#include "formats/generated_ground.hpp"
#include "formats/group_reader.hpp"
#include "formats/height_file.hpp"
#include "formats/map_reader.hpp"
#include "formats/population.hpp"
#include "formats/story_reader.hpp"
#include "formats/task_reader.hpp"
#include "formats/terrain_reader.hpp"
#include "formats/tiled_ground.hpp"
#include "formats/world_size.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

constexpr uint32_t newest_format = 1;
constexpr Range map_sides{1, longest_map_side};

// What a newer file means by anything is unknown, so nothing more of it is read.
void check_format(const XmlElement& root) {
    uint32_t format = newest_format;
    root.attribute("format").read(format, {1, largest_amount});
    if (format > newest_format) {
        throw InputError(root.source(), fmt::format("format {} needs a newer Ebertan; this one reads format {}",
                                                    format, newest_format));
    }
}

void read_navigation(const XmlElement& element, NavigationDefinition& navigation) {
    const std::array<std::string, 2> algorithms{"exact", "fast"};
    if (const auto index = element.attribute("paths").choice(algorithms)) {
        navigation.algorithm = *index == 0 ? PathAlgorithm::Exact : PathAlgorithm::Fast;
    }
    element.attribute("budget").read(navigation.budget, {1, largest_amount});
    element.attribute("prepare").read(navigation.prepare);
}

void read_script_limits(const XmlElement& element, ScriptLimits& limits) {
    constexpr auto mebibyte = static_cast<double>(core::limits::mebibyte);
    double mebibytes = static_cast<double>(limits.memory) / mebibyte;
    element.attribute("work").read(limits.work, {1, largest_amount});
    element.attribute("memory").read(mebibytes, {1, 1e6});
    limits.memory = static_cast<uint64_t>(mebibytes * mebibyte);
}

void read_settings(const XmlElement& root, ScenarioDefinition& scenario) {
    root.attribute("title").read(scenario.title);
    root.attribute("seed").parse([&](std::string_view text) { scenario.seed = parse_seed(text); });
    root.attribute("tickRate").read(scenario.tick_rate, {1, 1000});
    root.attribute("timeLimit").read(scenario.time_limit, above_zero(durations.most));
    if (const auto navigation = root.child("Navigation")) {
        read_navigation(*navigation, scenario.navigation);
    }
    if (const auto scripts = root.child("Scripts")) {
        read_script_limits(*scripts, scenario.scripts);
    }
    if (const auto combat = root.child("Combat")) {
        combat->attribute("evenness").read(scenario.combat.evenness, above_zero(largest_amount));
    }
    if (const auto rating = root.child("Rating")) {
        rating->attribute("wounds").read(scenario.rating.wounds, amounts);
        rating->attribute("survivor").read(scenario.rating.survivor, amounts);
        rating->attribute("shortage").read(scenario.rating.shortage, amounts);
        rating->attribute("second").read(scenario.rating.second, amounts);
    }
}

// Nearest first.
std::vector<DetailDefinition> read_detail(const XmlElement& root) {
    constexpr Range factors{1, 1000};
    constexpr size_t most_levels = 16;
    std::vector<DetailDefinition> levels;
    for (const XmlElement& element : root.children({"Detail"})) {
        DetailDefinition level;
        element.required_attribute("beyond").read(level.beyond, {0, longest_map_side});
        element.required_attribute("think").read(level.think, factors);
        level.look = level.think;
        element.attribute("look").read(level.look, factors);
        element.attribute("awake").read(level.awake_seconds, durations);
        if (std::ranges::count(levels, level.beyond, &DetailDefinition::beyond) != 0) {
            element.error(fmt::format("there is already a <Detail> beyond {} cells", level.beyond));
        } else if (levels.size() == most_levels) {
            element.error(fmt::format("a scenario has at most {} levels of detail", most_levels));
        } else {
            levels.push_back(level);
        }
    }
    std::ranges::sort(levels, {}, &DetailDefinition::beyond);
    return levels;
}

std::set<uint32_t> parse_sides(std::string_view text) {
    constexpr size_t most_listed = 256;
    std::set<uint32_t> sides;
    for (const std::string_view side : split(text, " \t\n,;")) {
        if (!sides.insert(static_cast<uint32_t>(parse_whole_number(side, side_numbers))).second) {
            throw BadValue(text, fmt::format("lists side {} twice", side));
        }
    }
    if (sides.size() < 2 || sides.size() > most_listed) {
        throw BadValue(text, fmt::format("must list from 2 to {} sides", most_listed));
    }
    return sides;
}

std::vector<SidesDefinition> read_relations(const XmlElement& root) {
    std::map<std::pair<uint32_t, uint32_t>, Relation> relations;
    uint64_t pairs = 0;
    for (const XmlElement& element : root.children({"Allied", "Neutral"})) {
        const Relation relation = element.is("Allied") ? Relation::Ally : Relation::Neutral;
        std::set<uint32_t> sides;
        element.required_attribute("sides").parse([&](std::string_view text) { sides = parse_sides(text); });
        pairs += sides.size() * (sides.size() - 1) / 2;
        limits::side_pairs.check(pairs, element.source());
        for (auto first = sides.begin(); first != sides.end(); ++first) {
            for (auto second = std::next(first); second != sides.end(); ++second) {
                if (relations.try_emplace({*first, *second}, relation).first->second != relation) {
                    element.error(fmt::format("sides {} and {} are both allied and neutral", *first, *second));
                }
            }
        }
    }
    std::vector<SidesDefinition> result;
    result.reserve(relations.size());
    for (const auto& [pair, relation] : relations) {
        result.push_back({pair.first, pair.second, relation});
    }
    return result;
}

// Of the smallest square with that many cells for each NPC.
int32_t side_with_room(const XmlValue& room, uint32_t npcs) {
    double cells_per_npc = 1;
    room.read(cells_per_npc, {1, largest_amount});
    const double side = std::max(1.0, std::ceil(std::sqrt(cells_per_npc * npcs)));
    if (side > longest_map_side) {
        room.error(fmt::format("{} NPCs with {} cells each need a map {} cells wide; the most is {}", npcs,
                               cells_per_npc, side, longest_map_side));
        return 0;
    }
    return static_cast<int32_t>(side);
}

// Those who are to stand on a map.
struct Crowd {
    std::span<const GroupDefinition> groups;
    std::optional<uint32_t> count; // none if it was refused
    size_t movers;
};

// No ground is made for a crowd that is refused, as it may be vast.
HeightMap read_heights(const XmlElement& element, const Crowd& crowd, const TiledMap* tiled, const Files& files,
                       Diagnostics& diagnostics) {
    const XmlValue file = element.attribute("heights");
    const XmlValue width = element.attribute("width");
    const XmlValue depth = element.attribute("depth");
    const XmlValue room = element.attribute("cellsPerNPC");
    const std::optional<XmlElement> hills = element.child("Hills");
    if (file && !width && !depth && !room) {
        if (hills) {
            hills->error(R"(<Hills> shapes a map that has no "heights")");
        }
        HeightMap ground = read_height_file(element, files, diagnostics);
        if (!ground.samples.empty()) {
            check_room(crowd.groups, ground.width, ground.depth, diagnostics);
        }
        return ground;
    }
    for (const XmlValue& option : height_file_options(element)) {
        if (!file) {
            option.error(fmt::format(R"("{}" is for a map that has "heights")", option.name()));
        }
    }
    HeightMap ground{.format = "level ground"};
    if (width && depth && !file && !room) {
        width.read(ground.width, map_sides);
        depth.read(ground.depth, map_sides);
    } else if (room && !file && !width && !depth) {
        ground.width = ground.depth = side_with_room(room, crowd.count.value_or(0));
    } else if (tiled != nullptr && !file && !width && !depth && !room) {
        ground.width = tiled->width;
        ground.depth = tiled->depth;
    } else {
        element.error(
            R"(<Map> needs just one of: "heights"; "width" and "depth"; "cellsPerNPC". Or else "tiled")");
    }
    const bool has_size = ground.width > 0 && ground.depth > 0;
    if (!crowd.count || (has_size && !check_room(crowd.groups, ground.width, ground.depth, diagnostics))) {
        ground.width = ground.depth = 0;
    }
    check_ground_size(ground, crowd.movers, element.source());
    ground.samples.resize(static_cast<size_t>(ground.width) * static_cast<size_t>(ground.depth));
    if (hills) {
        raise_hills(*hills, ground);
    }
    return ground;
}

MapDefinition read_map(const XmlElement& element, const Crowd& crowd, const GivenGround* ground,
                       const TiledMap* tiled, const Files& files, Diagnostics& diagnostics) {
    MapDefinition map{.source = element.source()};
    element.attribute("heightScale").read(map.height_scale, {0, 1e6});
    if (ground == nullptr) {
        diagnostics.attempt(
            [&] { lay_stored_map(read_heights(element, crowd, tiled, files, diagnostics), map); });
    }
    element.attribute("cellSize").read(map.cell_size, above_zero(1e6)); // over a file's, but under a game's
    if (ground != nullptr) {
        height_file_options(element);
        for (const char* replaced : {"heights", "width", "depth", "cellsPerNPC"}) {
            (void)element.attribute(replaced);
        }
        if (const auto hills = element.child("Hills")) {
            (void)hills->all_attributes();
        }
        ground->lay_under(map);
    }
    read_terrain(element, files, map, diagnostics);
    if (tiled != nullptr) {
        lay_tiles(*tiled, map, ground, diagnostics);
    }
    return map;
}

// An action may use a variable that nobody has. If somebody has a similar one, a slip is likelier.
void warn_of_misspelt_variables(const ScenarioDefinition& scenario, Diagnostics& diagnostics) {
    std::set<std::string> declared;
    for (const CharacterDefinition& character : scenario.characters) {
        for (const VariableDefinition& variable : character.variables) {
            declared.insert(variable.name);
        }
    }
    if (declared.size() > limits::variables.most) {
        return; // it has been refused
    }
    const std::vector<std::string> names(declared.begin(), declared.end());
    std::map<std::string_view, bool> is_suspect;
    const auto check = [&](const Source& source, std::span<const VariableChange> changes) {
        for (const VariableChange& change : changes) {
            const auto [verdict, is_new] = is_suspect.try_emplace(change.variable);
            if (is_new && is_suspect.size() <= limits::variables.most) {
                verdict->second = !declared.contains(change.variable) && nearest_name(change.variable, names);
            }
            if (verdict->second) {
                diagnostics.warning(source, unknown_name("variable", change.variable, names));
            }
        }
    };
    for (const ActionSetDefinition& set : scenario.action_sets) {
        for (const ActionDefinition& action : set.actions) {
            for (const auto* changes :
                 {&action.costs, &action.on_caster, &action.on_target, &action.on_backfire}) {
                check(action.source, *changes);
            }
        }
    }
}

// The scenario's own, and then those of its Tiled map.
std::vector<XmlElement> elements_named(std::initializer_list<std::string_view> names, const XmlElement& root,
                                       const TiledMap* tiled) {
    std::vector<XmlElement> elements = root.children(names);
    if (tiled != nullptr) {
        std::ranges::copy(tiled->elements->root().children(names), std::back_inserter(elements));
    }
    return elements;
}

Crowd read_groups(const XmlElement& root, const TiledMap* tiled, uint32_t npc_count, GroupReader& reader,
                  ScenarioDefinition& scenario, Diagnostics& diagnostics) {
    const std::vector<XmlElement> elements = elements_named({"NPC", "Spawn"}, root, tiled);
    scenario.groups.reserve(elements.size());
    for (const XmlElement& element : elements) {
        scenario.groups.push_back(reader.read(element));
    }
    uint32_t count = 0;
    const bool is_sound =
        diagnostics.attempt([&] { count = count_population(root, elements, npc_count, scenario.groups); });
    return {scenario.groups, is_sound ? std::optional(count) : std::nullopt, scenario.movers.size()};
}

} // namespace

ScenarioDefinition read_scenario(const std::filesystem::path& path, const Files& files, uint32_t npc_count,
                                 Diagnostics& diagnostics, const GivenGround* ground, const Swaps& swaps) {
    if (is_tiled_map(path)) {
        return read_lone_tiled_map(path, files, diagnostics);
    }
    ScenarioDefinition scenario;
    scenario.source.file = to_utf8(path);
    scenario.title = to_utf8(path.stem());
    diagnostics.attempt([&] {
        XmlFile file(path, "Scenario", files, {}, diagnostics);
        const XmlElement root = file.root();
        scenario.source = root.source();
        check_format(root);
        read_settings(root, scenario);
        scenario.sides = read_relations(root);
        scenario.detail = read_detail(root);
        const std::unique_ptr<TiledMap> tiled = read_tiled_map_of(root, files, diagnostics);
        scenario.objects = read_objects(elements_named({"Object"}, root, tiled.get()));
        scenario.story = read_story(root, files, diagnostics);
        MoverReader movers(scenario.movers, files, diagnostics);
        for (const XmlElement& mover : root.children({"Mover"})) {
            movers.read(mover);
        }
        GroupReader groups(scenario, movers, files, diagnostics);
        for (const auto& [from, to] : swaps) {
            if (from != to) {
                groups.do_without_script(from);
            }
        }
        const Crowd crowd = read_groups(root, tiled.get(), npc_count, groups, scenario, diagnostics);
        const auto map = ground == nullptr ? root.required_child("Map") : root.child("Map");
        if (map) {
            scenario.map = read_map(*map, crowd, ground, tiled.get(), files, diagnostics);
            movers.match_costs(scenario.map.kinds);
        } else if (ground != nullptr) {
            ground->lay_under(scenario.map);
            movers.match_costs(scenario.map.kinds);
        }
        check_world_size(scenario);
        fit_objects_to_map(scenario);
        for (const XmlElement& scatter :
             map ? map->children("Scatter", limits::scatters) : std::vector<XmlElement>()) {
            scatter_obstacles(scatter, scenario);
        }
        file.report_unread();
        if (tiled) {
            tiled->elements->report_unread();
        }
    });
    check_names(scenario.groups, diagnostics);
    warn_of_misspelt_variables(scenario, diagnostics);
    return scenario;
}

} // namespace ebertan::core
