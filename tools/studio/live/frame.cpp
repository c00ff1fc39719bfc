#include "live/frame.hpp"

#include "live/bytes.hpp"
#include "live/happenings.hpp"

#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

Json costs_json(const World& world, const CostWindow& window) {
    const std::vector<ebt_behaviour_cost> behaviours = world.costs();
    Json costs = Json::array();
    for (uint32_t index = 0; index < behaviours.size(); ++index) {
        const ebt_behaviour_cost& cost = behaviours[index];
        if (cost.npc_count > 0) {
            const std::optional<CostWindow::Think> think = window.think(index);
            costs.push_back({{"behaviour", index},
                             {"npcs", cost.npc_count},
                             {"thinkNs", think ? Json(think->nanoseconds) : Json()},
                             {"wholeThinkNs", think ? Json(think->whole_nanoseconds) : Json()},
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

} // namespace

std::string frame_bytes(const View& view, const Showing& showing, Versions& versions, ebt_npc npc,
                        bool with_texts) {
    World& world = view.world;
    const std::optional<Notice>& notice = showing.notice;
    const std::vector<ebt_npc_info> npcs = world.npcs();
    versions.refresh(world, showing, npcs);

    Json frame{
        {"serial", showing.serial},
        {"sceneVersion", versions.scene()},
        {"npcCount", npcs.size()},
        {"tick", world.info().tick},
        {"firstTick", showing.first_tick},
        {"lastTick", showing.last_tick},
        {"playing", showing.is_playing},
        {"isLive", showing.is_live},
        {"reloadRefusal", showing.reload_refusal.empty() ? Json() : Json(showing.reload_refusal)},
        {"speed", showing.speed},
        {"notice", notice ? Json{{"text", notice->text}, {"npc", notice->npc}} : Json()},
        {"costs", costs_json(world, view.costs)},
        {"phases", phases_json(world, view.costs)},
        {"breakpoints", breakpoints_json(showing.breakpoints)},
        {"possessed", view.pilot.npc()},
    };
    frame.update(happenings_json(view, npc, npcs, with_texts));
    std::string header = text_of_json(frame);
    header.resize((header.size() + 3) / 4 * 4, ' ');

    const auto length = static_cast<uint32_t>(header.size());
    std::string bytes;
    append_values(bytes, &length);
    bytes += header;
    append_crowd(bytes, view, npcs);
    return bytes;
}

} // namespace ebertan::studio
