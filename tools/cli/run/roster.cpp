#include "run/roster.hpp"

#include "host.hpp"
#include "output/json.hpp"
#include "output/table.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <utility>

namespace ebertan::cli {
namespace {

// Nothing if the world has no such variable.
std::optional<float> variable(const World& world, const ebt_npc_info& npc, const char* name) {
    float value = 0;
    return ebt_npc_variable(world.get(), npc.npc, name, &value) == EBT_OK ? std::optional(value) : std::nullopt;
}

const char* or_dash(const char* text) {
    return text == nullptr ? "-" : text;
}

const char* condition_of(const ebt_npc_info& npc) {
    if (npc.fault != nullptr) {
        return "faulted";
    }
    return npc.alive == 0 ? "dead" : or_dash(npc.state);
}

void print_each(const World& world) {
    Table table({{"NPC"},
                 {"behaviour"},
                 {"state"},
                 numbers("x"),
                 numbers("z"),
                 numbers("hp"),
                 numbers("mana"),
                 numbers("energy")});
    for (const ebt_npc_info& npc : world.npcs()) {
        const auto cell_for = [&](const char* name) {
            const std::optional<float> value = variable(world, npc, name);
            return value ? decimal(value, 0) : "";
        };
        table.add({npc.name, or_dash(npc.behaviour), condition_of(npc), std::to_string(npc.cell.x),
                   std::to_string(npc.cell.z), fmt::format("{:.0f}/{:.0f}", std::ceil(npc.hp), npc.max_hp),
                   cell_for("mana"), cell_for("energy")});
    }
    table.print();
}

void print_summary(const World& world) {
    std::map<std::string_view, std::map<std::string_view, uint64_t>> counts;
    for_each_npc(world, [&](const ebt_npc_info& npc) { ++counts[or_dash(npc.behaviour)][condition_of(npc)]; });
    Table table({{"behaviour"}, numbers("NPCs"), {"states"}});
    for (const auto& [behaviour, conditions] : counts) {
        uint64_t total = 0;
        std::string list;
        for (const auto& [condition, count] : conditions) {
            total += count;
            append_item(list, fmt::format("{} {}", grouped(count), condition));
        }
        table.add({std::string(behaviour), grouped(total), list});
    }
    table.print();
}

} // namespace

void print_roster_items(const World& world) {
    const char* separator = "";
    for_each_npc(world, [&](const ebt_npc_info& npc) {
        const Json item(Json::Object{{"name", npc.name},
                                     {"behaviour", npc.behaviour},
                                     {"state", npc.state},
                                     {"x", npc.cell.x},
                                     {"z", npc.cell.z},
                                     {"hp", npc.hp},
                                     {"mana", variable(world, npc, "mana")},
                                     {"energy", variable(world, npc, "energy")},
                                     {"alive", npc.alive != 0},
                                     {"fault", npc.fault}});
        fmt::print("{}{}", std::exchange(separator, ","), item.text());
    });
}

void print_roster(const World& world) {
    constexpr uint32_t most_rows = 40;
    if (world.info().npc_count <= most_rows) {
        print_each(world);
    } else {
        print_summary(world);
    }
}

} // namespace ebertan::cli
