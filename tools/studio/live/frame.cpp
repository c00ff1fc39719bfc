#include "live/frame.hpp"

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

Json costs_json(const World& world, const CostWindow& window) {
    const std::vector<ebt_behaviour_cost> behaviours = world.costs();
    Json costs = Json::array();
    for (uint32_t index = 0; index < behaviours.size(); ++index) {
        const ebt_behaviour_cost& cost = behaviours[index];
        if (cost.npc_count > 0) {
            const std::optional<double> think = window.think_nanoseconds(index);
            costs.push_back({{"behaviour", index},
                             {"npcs", cost.npc_count},
                             {"thinkNs", think ? Json(*think) : Json()},
                             {"bytesPerNpc", static_cast<double>(cost.bytes) / cost.npc_count}});
        }
    }
    return costs;
}

Json phases_json(const World& world, const CostWindow& window) {
    const ebt_profile profile = world.profile();
    Json phases = Json::array();
    for (uint32_t phase = 0; phase < profile.phase_count; ++phase) {
        phases.push_back({{"name", profile.phase_names[phase]}, {"ms", window.phase_milliseconds(phase)}});
    }
    return phases;
}

Json breakpoints_json(const controls::Breakpoints& breakpoints) {
    Json list = Json::array();
    for (const auto& [behaviour, state, npc] : breakpoints) {
        list.push_back({{"behaviour", behaviour}, {"state", state}, {"npc", npc}});
    }
    return list;
}

uint8_t health_of(const ebt_npc_info& npc) {
    const float share = npc.max_hp > 0 ? npc.hp / npc.max_hp : 1;
    return npc.alive == 0 ? 0 : static_cast<uint8_t>(std::clamp(std::ceil(share * 255), 1.0F, 255.0F));
}

void append_crowd(std::string& bytes, World& world, std::span<const ebt_npc_info> npcs) {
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

} // namespace

std::string frame_bytes(Playback& playback, Versions& versions, ebt_npc npc) {
    Timeline& timeline = playback.timeline();
    World& world = timeline.world();
    const Journal& journal = timeline.journal();
    const std::optional<Notice>& notice = playback.notice();
    const std::vector<ebt_npc_info> npcs = world.npcs();
    versions.refresh(playback, npcs);

    std::string header = text_of_json({
        {"serial", playback.serial()},
        {"sceneVersion", versions.scene()},
        {"npcCount", npcs.size()},
        {"tick", timeline.tick()},
        {"firstTick", timeline.first_tick()},
        {"lastTick", timeline.last_tick()},
        {"playing", playback.is_playing()},
        {"speed", playback.speed()},
        {"notice", notice ? Json{{"text", notice->text}, {"npc", notice->npc}} : Json()},
        {"story", text_or_null(world.info().story)},
        {"missiles", missiles_json(world)},
        {"speech", entries_json(journal.speech(), "text", &Journal::Entry::text)},
        {"hits", entries_json(journal.hits(), "damage", &Journal::Entry::value)},
        {"incidents", entries_json(journal.incidents(), "text", &Journal::Entry::text)},
        {"faults", entries_json(journal.faults(), "text", &Journal::Entry::text)},
        {"costs", costs_json(world, timeline.costs())},
        {"phases", phases_json(world, timeline.costs())},
        {"breakpoints", breakpoints_json(playback.breakpoints())},
        {"possessed", timeline.pilot().npc()},
        {"detail", detail_json(timeline, npc, npcs)},
    });
    header.resize((header.size() + 3) / 4 * 4, ' ');

    const auto length = static_cast<uint32_t>(header.size());
    std::string bytes;
    append_values(bytes, &length);
    bytes += header;
    append_crowd(bytes, world, npcs);
    return bytes;
}

} // namespace ebertan::studio
