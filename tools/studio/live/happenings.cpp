#include "live/happenings.hpp"

#include "live/bytes.hpp"
#include "live/detail.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

Json missiles_json(World& world) {
    const float cell_size = world.info().cell_size;
    Json missiles = Json::array();
    for (const ebt_missile& missile : world.missiles()) {
        Json& entry = missiles.emplace_back();
        entry["id"] = missile.missile;
        entry["x"] = missile.position.x / cell_size;
        entry["z"] = missile.position.z / cell_size;
        entry["heading"] = missile.heading;
        entry["action"] = missile.action;
    }
    return missiles;
}

template <class Value>
Json entries_json(const std::deque<Journal::Entry>& entries, const char* key, Value Journal::Entry::* value) {
    Json list = Json::array();
    for (const Journal::Entry& entry : entries) {
        Json& item = list.emplace_back();
        item["npc"] = entry.npc;
        item["tick"] = entry.tick;
        item[key] = entry.*value;
    }
    return list;
}

uint8_t health_of(const ebt_npc_info& npc) {
    const float share = npc.max_hp > 0 ? npc.hp / npc.max_hp : 1;
    return npc.alive == 0 ? 0 : static_cast<uint8_t>(std::clamp(std::ceil(share * 255), 1.0F, 255.0F));
}

} // namespace

Json happenings_json(const View& view, ebt_npc npc, std::span<const ebt_npc_info> npcs) {
    const Journal& journal = view.journal;
    return {{"story", text_or_null(view.world.info().story)},
            {"missiles", missiles_json(view.world)},
            {"speech", entries_json(journal.speech(), "text", &Journal::Entry::text)},
            {"hits", entries_json(journal.hits(), "damage", &Journal::Entry::value)},
            {"incidents", entries_json(journal.incidents(), "text", &Journal::Entry::text)},
            {"faults", entries_json(journal.faults(), "text", &Journal::Entry::text)},
            {"detail", detail_json(view, npc, npcs)}};
}

void append_crowd(std::string& bytes, const View& view, std::span<const ebt_npc_info> npcs) {
    World& world = view.world;
    const size_t count = npcs.size();
    const float cell_size = world.info().cell_size;
    std::vector<float> places(3 * count);
    std::vector<uint16_t> states(count);
    std::vector<uint8_t> health(count);
    size_t index = 0;
    for (const ebt_pose& pose : world.poses()) {
        places[index] = pose.position.x / cell_size;
        places[count + index] = pose.position.z / cell_size;
        places[2 * count + index] = pose.heading;
        states[index] = static_cast<uint16_t>(npcs[index].state_index);
        health[index] = health_of(npcs[index]);
        ++index;
    }
    append_values(bytes, places.data(), places.size());
    append_values(bytes, states.data(), count);
    append_values(bytes, health.data(), count);
}

} // namespace ebertan::studio
