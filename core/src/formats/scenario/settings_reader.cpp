#include "formats/scenario/settings_reader.hpp"

#include "formats/descriptions/descriptions.hpp"
#include "formats/scenario/status_reader.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// What a newer file means by anything is unknown, so nothing more of it is read.
void check_format(const XmlElement& root) {
    const XmlValue stated = root.attribute("format");
    const auto newest_format = static_cast<uint32_t>(stated.range().most);
    uint32_t format = newest_format;
    stated.read(format, {1, largest_amount});
    if (format > newest_format) {
        throw InputError(root.source(), fmt::format("format {} needs a newer Ebertan; this one reads format {}",
                                                    format, newest_format));
    }
}

void read_navigation(const XmlElement& element, NavigationDefinition& navigation) {
    if (const XmlValue paths = element.attribute("paths")) {
        paths.read(navigation.algorithm.emplace());
    }
    element.attribute("budget").read(navigation.budget);
    element.attribute("prepare").read(navigation.prepare);
}

void read_script_limits(const XmlElement& element, ScriptLimits& limits) {
    constexpr auto mebibyte = static_cast<double>(core::limits::mebibyte);
    double mebibytes = static_cast<double>(limits.memory) / mebibyte;
    element.attribute("work").read(limits.work);
    element.attribute("memory").read(mebibytes);
    limits.memory = static_cast<uint64_t>(mebibytes * mebibyte);
}

void read_rating(const XmlElement& element, RatingDefinition& rating) {
    element.attribute("wounds").read(rating.wounds);
    element.attribute("survivor").read(rating.survivor);
    element.attribute("shortage").read(rating.shortage);
    element.attribute("second").read(rating.second);
}

// Nearest first.
std::vector<DetailDefinition> read_detail(const XmlElement& root) {
    constexpr size_t most_levels = 16;
    std::vector<DetailDefinition> levels;
    for (const XmlElement& element : root.children({"Detail"})) {
        DetailDefinition level;
        element.attribute("beyond").read(level.beyond);
        element.attribute("think").read(level.think);
        level.look = level.think;
        element.attribute("look").read(level.look);
        element.attribute("awake").read(level.awake_seconds);
        level.anyone_wakes = static_cast<bool>(element.attribute("awake"));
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
        if (!sides.insert(static_cast<uint32_t>(parse_whole_number(side, descriptions::side_numbers))).second) {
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
        element.attribute("sides").parse([&](std::string_view text) { sides = parse_sides(text); });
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
    root.attribute("seed").read(scenario.seed);
    root.attribute("tickRate").read(scenario.tick_rate);
    root.attribute("timeLimit").read(scenario.time_limit);
    read_navigation(root.child_or_empty("Navigation"), scenario.navigation);
    const XmlElement scripts = root.child_or_empty("Scripts");
    read_script_limits(scripts, scenario.scripts);
    scripts.attribute("lastingEngine").read(scenario.lasting_engine);
    root.child_or_empty("Combat").attribute("evenness").read(scenario.combat.evenness);
    read_rating(root.child_or_empty("Rating"), scenario.rating);
    scenario.statuses = read_declared_statuses(root);
    for (const StatusDefinition& status : scenario.statuses) {
        scenario.known_names.add(name_kinds::status, status.name);
    }
    scenario.sides = read_relations(root);
    scenario.detail = read_detail(root);
}

} // namespace ebertan::core
