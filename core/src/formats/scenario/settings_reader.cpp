#include "formats/scenario/settings_reader.hpp"

#include "formats/scenario/character_reader.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

constexpr uint32_t newest_format = 1;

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

} // namespace

void read_settings(const XmlElement& root, ScenarioDefinition& scenario) {
    check_format(root);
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
    scenario.sides = read_relations(root);
    scenario.detail = read_detail(root);
}

} // namespace ebertan::core
