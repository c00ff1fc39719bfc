#include "live/happenings.hpp"

#include "live/bytes.hpp"
#include "live/detail.hpp"

#include <algorithm>
#include <map>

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

// The world knows whose behaviour is stopped, even from before the journal began. The journal knows since when.
std::deque<Journal::Entry> faults_among(const Journal& journal, std::span<const ebt_npc_info> npcs) {
    constexpr size_t most = 200;
    std::deque<Journal::Entry> faults;
    std::ranges::copy_if(journal.faults(), std::back_inserter(faults),
                         [](const Journal::Entry& entry) { return entry.npc == 0; });
    for (const ebt_npc_info& npc : npcs) {
        if (npc.fault != nullptr && faults.size() < most) {
            const auto told = std::ranges::find(journal.faults().rbegin(), journal.faults().rend(), npc.npc,
                                                &Journal::Entry::npc);
            faults.push_back({npc.npc, told == journal.faults().rend() ? 0 : told->tick, npc.fault, 0});
        }
    }
    std::ranges::stable_sort(faults, {}, &Journal::Entry::tick);
    return faults;
}

Json claims_json(const World& world) {
    Json claims = Json::array();
    for (const ebt_object_info& object : world.objects()) {
        for (uint32_t index = 0; index < object.slot_count; ++index) {
            if (const ebt_slot_info slot = world.slot(object.name, index); slot.holder != 0) {
                claims.push_back({slot.holder, slot.cell.x, slot.cell.z});
            }
        }
    }
    return claims;
}

// By name, the indices of those who have it.
Json statuses_json(World& world, std::span<const ebt_npc_info> npcs) {
    std::map<std::string, std::vector<size_t>> bearers;
    for (size_t index = 0; index < npcs.size(); ++index) {
        for (const ebt_status_info& status : world.statuses(npcs[index].npc)) {
            bearers[status.name].push_back(index);
        }
    }
    Json list = Json::array();
    for (const auto& [name, indices] : bearers) {
        list.push_back({{"name", name}, {"bearers", indices}});
    }
    return list;
}

uint8_t health_of(const ebt_npc_info& npc) {
    const float share = npc.max_hp > 0 ? npc.hp / npc.max_hp : 1;
    return npc.alive == 0 ? 0 : static_cast<uint8_t>(std::clamp(std::ceil(share * 255), 1.0F, 255.0F));
}

} // namespace

Json happenings_json(const View& view, ebt_npc npc, std::span<const ebt_npc_info> npcs, bool with_texts) {
    const Journal& journal = view.journal;
    return {{"story", text_or_null(view.world.info().story)},
            {"missiles", missiles_json(view.world)},
            {"speech", entries_json(journal.speech(), "text", &Journal::Entry::text)},
            {"hits", entries_json(journal.hits(), "damage", &Journal::Entry::value)},
            {"incidents", entries_json(journal.incidents(), "text", &Journal::Entry::text)},
            {"failedCasts", entries_json(journal.failed_casts(), "text", &Journal::Entry::text)},
            {"faults", entries_json(faults_among(journal, npcs), "text", &Journal::Entry::text)},
            {"claims", claims_json(view.world)},
            {"statuses", statuses_json(view.world, npcs)},
            {"detail", detail_json(view, npc, npcs, with_texts)}};
}

void append_crowd(std::string& bytes, const View& view, std::span<const ebt_npc_info> npcs) {
    World& world = view.world;
    const size_t count = npcs.size();
    const float cell_size = world.info().cell_size;
    std::vector<float> places(3 * count);
    std::vector<uint16_t> states(count);
    std::vector<uint8_t> health(count);
    std::vector<uint8_t> faulted(count);
    std::vector<float> heights(count);
    size_t index = 0;
    for (const ebt_pose& pose : world.poses()) {
        places[index] = pose.position.x / cell_size;
        places[count + index] = pose.position.z / cell_size;
        places[2 * count + index] = pose.heading;
        states[index] = static_cast<uint16_t>(npcs[index].state_index);
        health[index] = health_of(npcs[index]);
        faulted[index] = npcs[index].fault == nullptr ? 0 : 1;
        heights[index] = pose.position.y;
        ++index;
    }
    append_values(bytes, places.data(), places.size());
    append_values(bytes, states.data(), count);
    append_values(bytes, health.data(), count);
    append_values(bytes, faulted.data(), count);
    append_values(bytes, heights.data(), count);
}

} // namespace ebertan::studio
