#include "places/holds.hpp"

namespace ebertan::core {

Holds::Key Holds::key_of(NpcIndex npc, const Hold& hold) const {
    const Cell cell = scene_.space.place_of(hold.position).cell;
    return {cell.z, cell.x, npc};
}

bool Holds::has_lapsed(NpcIndex npc, const Hold& hold) const {
    constexpr uint32_t seconds_to_set_out = 2;
    const Cell cell = scene_.space.place_of(hold.position).cell;
    const ebt_intent& intent = minds_[npc].intent;
    const bool goes_there =
        (intent.move == EBT_MOVE_TO || intent.move == EBT_MOVE_TO_POINT) && intent.goal == cell;
    return scene_.now.tick - hold.since > seconds_to_set_out * scene_.now.tick_rate && !goes_there &&
           scene_.roster[npc].cell != cell;
}

void Holds::give(NpcIndex npc, Point position) {
    release(npc);
    by_cell_.insert(key_of(npc, held_[npc] = {position, scene_.now.tick}));
}

void Holds::release(NpcIndex npc) {
    if (const auto found = held_.find(npc); found != held_.end()) {
        by_cell_.erase(key_of(npc, found->second));
        held_.erase(found);
    }
}

std::optional<Point> Holds::place_held_by(NpcIndex npc) {
    const auto found = held_.find(npc);
    if (found != held_.end() && !has_lapsed(npc, found->second)) {
        return found->second.position;
    }
    release(npc);
    return std::nullopt;
}

bool Holds::any_near(const Place& place, float apart, uint64_t& looked_at) {
    const auto reach = static_cast<int32_t>(std::ceil(apart)) - 1;
    for (int32_t row = place.cell.z - reach; row <= place.cell.z + reach; ++row) {
        const Key last{row, place.cell.x + reach, nobody};
        ++looked_at;
        for (auto next = by_cell_.lower_bound({row, place.cell.x - reach, 0});
             next != by_cell_.end() && *next <= last;) {
            ++looked_at;
            const std::optional<Point> held = place_held_by(std::get<2>(*next++));
            if (!held) {
                continue;
            }
            Place other = scene_.space.place_of(*held);
            other.is_exact = false;
            if (scene_.space.squared_distance(place, other) < apart * apart) {
                return true;
            }
        }
    }
    return false;
}

void Holds::transfer(Archive& archive) {
    archive(held_);
    if (archive.reading()) {
        by_cell_.clear();
        for (const auto& [npc, hold] : held_) {
            archive.require(npc < scene_.roster.size() && scene_.roster[npc].alive && is_sound(hold.position));
            by_cell_.insert(key_of(npc, hold));
        }
    }
}

} // namespace ebertan::core
