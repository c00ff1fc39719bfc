#include "troubles.hpp"

#include <algorithm>

namespace ebertan::bench {

Troubles::Troubles(const Level& level, World& world, uint32_t guards) : level_(level), world_(world) {
    auto player = defaults<ebt_npc_options>();
    player.cell = Level::yard_gate;
    player.character = "Guard";
    world.add(player);
    for (int32_t visitor = 0; visitor < 30; ++visitor) {
        const ebt_cell place{visitor % 3, visitor / 3 - 5};
        const ebt_npc npc =
            Level::add_guard(world, {Level::yard_gate.x + 2 + place.x, Level::yard_gate.z + place.z});
        Level::send(world, npc, {Level::yard.x + place.x, Level::yard.z + place.z});
    }
    const auto fill = [&](std::vector<ebt_npc>& npcs, uint32_t count) {
        while (npcs.size() < count) {
            npcs.push_back(dice_.add_guard(world, level));
        }
    };
    fill(travellers_, guards);
    fill(couriers_, 30);
    fill(hopefuls_, guards / 20);
}

void Troubles::send_far(ebt_npc npc) {
    Level::send(world_, npc, dice_.goal(world_, world_.npc(npc).cell, level_.side / 4, level_.side));
    waiting_[npc] = {world_.info().tick, false};
}

void Troubles::set_wall(ebt_cell cell, bool stands) {
    world_.edit_map(
        {.size = sizeof(ebt_map_edit), .corner = cell, .has_obstacle = 1, .obstacle = stands ? 4.0F : 0});
}

void Troubles::swing_gates() {
    for (const ebt_cell gate : shut_) {
        set_wall(gate, false);
    }
    shut_.resize(std::clamp<size_t>(level_.gates.size() / 20, 1, 20));
    for (ebt_cell& gate : shut_) {
        gate = level_.gates[dice_.below(level_.gates.size())];
        set_wall(gate, true);
    }
}

void Troubles::replace_some() {
    for (size_t place = dice_.below(4); place < travellers_.size(); place += 4) {
        world_.remove(travellers_[place]);
        if (const auto asked = waiting_.extract(travellers_[place])) {
            waited_.emplace_back(asked.mapped(), world_.info().tick);
        }
        travellers_[place] = dice_.add_guard(world_, level_);
        send_far(travellers_[place]);
    }
}

void Troubles::stir() {
    const uint32_t tick = world_.info().tick;
    for (size_t place = 0; tick == 0 && place < travellers_.size(); ++place) {
        send_far(travellers_[place]);
    }
    for (size_t place = 0; tick % 300 == 20 && place < hopefuls_.size(); ++place) {
        Level::send(world_, hopefuls_[place], Level::pen, 2);
    }
    if (tick % 150 == 40) {
        swing_gates();
    }
    for (int edit = 0; tick % 100 == 10 && edit < 80; ++edit) {
        set_wall(dice_.any_cell(level_), true);
    }
    if (tick % 600 == 450) {
        replace_some();
    }
    // Only one who stands is sent, as a step that is under way must end first.
    const ebt_npc courier = couriers_[tick / 5 % couriers_.size()];
    if (tick % 5 == 0 && world_.inspect(courier).movement != EBT_MOVEMENT_UNDER_WAY) {
        const ebt_cell from = world_.npc(courier).cell;
        if (const ebt_cell to = dice_.goal(world_, from, 4, 22); to.x != from.x || to.z != from.z) {
            Level::send(world_, courier, to);
            waiting_.try_emplace(courier, Asked{tick, true});
        }
    }
}

void Troubles::observe() {
    for (const ebt_event& event : world_.events()) {
        const bool is_refused = event.type == EBT_EVENT_TASK && std::string_view(event.text) == "unreachable";
        if (event.type != EBT_EVENT_MOVE && !is_refused) {
            continue;
        }
        if (const auto asked = waiting_.extract(event.npc)) {
            waited_.emplace_back(asked.mapped(), world_.info().tick);
        }
    }
    std::erase_if(waiting_, [&](const auto& asked) { // it may have to let another pass first
        const bool has_path = world_.inspect(asked.first).path_count > 0;
        if (has_path) {
            waited_.emplace_back(asked.second, world_.info().tick);
        }
        return has_path;
    });
    notice_halts();
}

// One whose steps have run out short of its goal, or were spoilt, is asking too.
void Troubles::notice_halts() {
    const uint32_t tick = world_.info().tick;
    for (const ebt_npc npc : travellers_) {
        const ebt_cell cell = world_.npc(npc).cell;
        const ebt_npc_details details = world_.inspect(npc);
        const bool is_there =
            details.task == nullptr || (details.task_place.x == cell.x && details.task_place.z == cell.z);
        if (details.movement == EBT_MOVEMENT_UNDER_WAY && details.path_count == 0 && !is_there) {
            waiting_.try_emplace(npc, Asked{tick, false});
        }
    }
}

std::vector<uint32_t> Troubles::waits(bool of_short_trips) const {
    std::vector<uint32_t> ticks;
    const auto add = [&](const Asked& asked, uint32_t until) {
        if (asked.is_short == of_short_trips) {
            ticks.push_back(until - asked.tick);
        }
    };
    for (const auto& [asked, until] : waited_) {
        add(asked, until);
    }
    for (const auto& [npc, asked] : waiting_) {
        add(asked, world_.info().tick);
    }
    std::ranges::sort(ticks);
    return ticks;
}

} // namespace ebertan::bench
