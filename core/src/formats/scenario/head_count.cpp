#include "formats/scenario/head_count.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <unordered_map>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

struct Share {
    GroupDefinition* group;
    double weight = 1;
};

// Leaves the count at 0 if the <Spawn> has a share instead.
std::optional<Share> read_count(const XmlElement& spawn, GroupDefinition& group) {
    const XmlValue count = spawn.attribute("count");
    const XmlValue weight = spawn.attribute("share");
    if (static_cast<bool>(count) == static_cast<bool>(weight)) {
        spawn.error_for_lack({"count", "share"}, R"(<Spawn> needs either the attribute "count" or "share")");
    }
    group.count = 0;
    count.read(group.count);
    if (count || !weight) {
        return std::nullopt;
    }
    Share share{&group};
    weight.read(share.weight);
    return share;
}

// Rounds the running total rather than each part, so that the parts add up exactly.
void divide(uint32_t npcs, std::span<const Share> shares) {
    double total_weight = 0;
    for (const Share& share : shares) {
        total_weight += share.weight;
    }
    double weight_so_far = 0;
    uint32_t npcs_so_far = 0;
    for (const Share& share : shares) {
        weight_so_far += share.weight;
        const auto reached = static_cast<uint32_t>(std::lround(npcs * (weight_so_far / total_weight)));
        share.group->count = reached - npcs_so_far;
        npcs_so_far = reached;
    }
}

std::string too_large(uint32_t size) {
    return fmt::format("a population of {} is too large; the most is {}", size, most_npcs);
}

uint32_t fill(const XmlElement& population, uint32_t npc_count, uint32_t fixed, std::span<const Share> shares) {
    uint32_t size = fixed;
    population.attribute("npcs").read(size);
    size = npc_count == 0 ? size : npc_count;
    if (size > most_npcs) {
        population.error(too_large(size));
    } else if (size < fixed) {
        population.error(
            fmt::format("a population of {} is too small for the {} NPCs of fixed counts", size, fixed));
    } else if (size > fixed && shares.empty()) {
        population.error(fmt::format(
            "a population of {} needs a <Spawn> with a share: the fixed counts make {}", size, fixed));
    } else {
        divide(size - fixed, shares);
        return size;
    }
    return fixed;
}

// Every <NPC> stays, as others may name it. To grow, the scenario gets copies once it has been read.
uint32_t resize(const XmlElement& root, uint32_t size, uint32_t fixed, std::span<GroupDefinition> groups) {
    std::vector<Share> spawns;
    uint32_t listed = fixed;
    for (GroupDefinition& group : groups) {
        if (!group.position && group.count > 0) {
            spawns.push_back({&group, static_cast<double>(group.count)});
            listed -= group.count;
        }
    }
    if (size > most_npcs) {
        root.error(too_large(size));
    } else if (fixed == 0) {
        root.error("this scenario cannot be sized, because it has no NPC to copy");
    } else if (size < listed) {
        root.error(fmt::format("a population of {} is too small for the {} <NPC> elements", size, listed));
    } else {
        divide(std::min(size, fixed) - listed, spawns);
        return size;
    }
    return fixed;
}

using GroupsByName = std::unordered_map<std::string_view, const GroupDefinition*>;

// A <Spawn> other than `asker` that makes `name`. Raider12 is Raider's 12th, and Raider1's second.
const GroupDefinition* spawn_that_makes(std::string_view name, const GroupsByName& spawns,
                                        const GroupDefinition& asker) {
    uint32_t number = 0;
    for (uint32_t unit = 1; unit <= most_npcs && !name.empty() && name.back() >= '0' && name.back() <= '9';
         unit *= 10) {
        const auto digit = static_cast<uint32_t>(name.back() - '0');
        number += digit * unit;
        name.remove_suffix(1);
        const auto found = spawns.find(name);
        if (digit != 0 && found != spawns.end() && found->second != &asker && number <= found->second->count) {
            return found->second;
        }
    }
    return nullptr;
}

} // namespace

uint32_t count_population(const XmlElement& root, std::span<const XmlElement> elements, uint32_t npc_count,
                          std::span<GroupDefinition> groups) {
    const std::optional<XmlElement> population = root.child("Population");
    std::vector<Share> shares;
    uint32_t fixed = 0;
    for (size_t index = 0; index < groups.size(); ++index) {
        const XmlElement& element = elements[index];
        GroupDefinition& group = groups[index];
        if (const auto share = element.is("Spawn") ? read_count(element, group) : std::nullopt) {
            shares.push_back(*share);
            if (!population) {
                element.error("a share needs a <Population>; add one, or give a count instead");
            }
        }
        if (fixed + group.count > most_npcs) {
            element.error(fmt::format("this makes more than {} NPCs, the most that a world holds", most_npcs));
            group.count = 0;
        }
        fixed += group.count;
    }
    if (npc_count != 0 && shares.empty()) {
        if (population) {
            fill(*population, 0, fixed, shares);
        }
        return resize(root, npc_count, fixed, groups);
    }
    return population ? fill(*population, npc_count, fixed, shares) : fixed;
}

uint32_t add_copies(std::vector<GroupDefinition>& groups, uint32_t npc_count) {
    uint32_t own = 0;
    for (const GroupDefinition& group : groups) {
        own += group.count;
    }
    if (own >= npc_count) {
        return 0;
    }
    std::vector<GroupDefinition> copies;
    std::ranges::copy_if(groups, std::back_inserter(copies),
                         [](const GroupDefinition& group) { return group.count > 0; });
    std::vector<Share> shares;
    for (GroupDefinition& copy : copies) {
        shares.push_back({&copy, static_cast<double>(copy.count)});
        copy.name = copy.name_of_member(0) + '#'; // an <NPC> and a <Spawn> may have one name
        copy.position.reset();
        copy.area.reset();
        copy.spot = {};
        copy.squad.clear();
    }
    divide(npc_count - own, shares);
    std::erase_if(copies, [](const GroupDefinition& copy) { return copy.count == 0; });
    std::ranges::move(copies, std::back_inserter(groups));
    return npc_count - own;
}

// Of areas that overlap, only those that are the same are seen to. Placing the NPCs finds the rest.
bool check_room(std::span<const GroupDefinition> groups, int32_t width, int32_t depth,
                Diagnostics& diagnostics) {
    const auto cells_of = [](const Area& area) { return int64_t{area.width} * area.depth; };
    const Area whole{{}, width, depth};
    int64_t left_on_map = cells_of(whole);
    std::map<std::array<int32_t, 4>, int64_t> left_in_areas;
    bool fits = true;
    for (const GroupDefinition& group : groups) {
        if (group.position) {
            continue;
        }
        const Area area = group.area.value_or(whole);
        int64_t& left_in_area =
            left_in_areas.try_emplace({area.corner.x, area.corner.z, area.width, area.depth}, cells_of(area))
                .first->second;
        if (const int64_t left = std::min(left_in_area, left_on_map); group.count > left) {
            diagnostics.error(group.source, too_few_cells(group, static_cast<uint64_t>(left)));
            fits = false;
        } else {
            left_in_area -= group.count;
            left_on_map -= group.count;
        }
    }
    return fits;
}

// If two spawns share any name, they share the first name of one of them, so only first names are tried.
void check_names(std::span<const GroupDefinition> groups, Diagnostics& diagnostics) {
    const auto has_names = [](const GroupDefinition& group) { return group.count > 0 && !group.name.empty(); };
    GroupsByName npcs;
    GroupsByName spawns;
    for (const GroupDefinition& group : groups) {
        if (has_names(group)) {
            (group.position ? npcs : spawns).try_emplace(group.name, &group);
        }
    }
    for (const GroupDefinition& group : groups) {
        if (!has_names(group)) {
            continue;
        }
        const std::string name = group.position ? group.name : group.name + '1';
        const GroupDefinition* other = (group.position ? npcs : spawns).at(group.name);
        other = other != &group ? other : spawn_that_makes(name, spawns, group);
        if (other != nullptr) {
            const auto [earlier, later] = std::minmax<const GroupDefinition*>({other, &group});
            diagnostics.error(later->source, fmt::format(R"(the name "{}" is already taken, on {})", name,
                                                         line_of(earlier->source, later->source)));
        }
    }
}

} // namespace ebertan::core
