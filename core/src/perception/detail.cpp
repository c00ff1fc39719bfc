#include "perception/detail.hpp"

#include "perception/post.hpp"

#include <algorithm>

namespace ebertan::core {

void Detail::enrol(NpcIndex npc) {
    if (!levels_.empty()) {
        entry_for(standings_, npc) = {};
    }
}

void Detail::set_player(NpcIndex npc, bool is_player) {
    if (is_player && !levels_.empty()) {
        players_.insert(npc);
    } else {
        players_.erase(npc);
    }
}

void Detail::update(const Post& post, const ParallelFor& threads) {
    if (levels_.empty()) {
        return;
    }
    watched_from_.clear();
    for (const NpcIndex player : players_) {
        if (scene_.roster[player].alive) {
            watched_from_.push_back(scene_.roster[player].cell);
        }
    }
    std::ranges::sort(watched_from_, {}, &Cell::z);
    constexpr uint32_t npcs_in_a_job = 4096;
    threads.in_slices("detail", standings_.size(), npcs_in_a_job, [&](NpcIndex first, NpcIndex end) {
        for (NpcIndex npc = first; npc < end; ++npc) {
            if (scene_.roster[npc].alive) {
                update(npc, post);
            }
        }
    });
}

inline uint8_t Detail::level_at(Cell cell) const {
    constexpr size_t few = 8;
    const auto reach = static_cast<int32_t>(levels_.back().beyond);
    std::span<const Cell> players = watched_from_;
    if (players.size() > few) {
        players = {std::ranges::lower_bound(players, cell.z - reach, {}, &Cell::z),
                   std::ranges::upper_bound(players, cell.z + reach, {}, &Cell::z)};
    }
    int32_t least = INT32_MAX;
    for (const Cell player : players) {
        least = std::min(least, squared_distance(player, cell));
    }
    return static_cast<uint8_t>(std::ranges::count_if(
        levels_, [&](const DetailDefinition& rule) { return least > double{rule.beyond} * rule.beyond; }));
}

// The game's own message counts too.
bool Detail::is_disturbed_by_a_player(NpcIndex npc, const Post& post) const {
    for (uint32_t index = 0;; ++index) {
        const ebt_message* message = post.message(npc, index);
        if (message == nullptr) {
            break;
        }
        if (message->from == 0 || is_player(message->from)) {
            return true;
        }
    }
    return (scene_.roster.news[npc].happened & News::hit_by_a_player) != 0;
}

// If NPCs kept each other awake, a world that is busy far from the players would gain nothing.
inline void Detail::update(NpcIndex npc, const Post& post) {
    const uint8_t level = level_at(scene_.roster[npc].cell);
    const Moment& now = scene_.now;
    Standing& standing = standings_[npc];
    const bool is_disturbed =
        level != 0 && (scene_.roster.news[npc].happened & (EBT_HAPPENED_HIT | EBT_HAPPENED_MESSAGE)) != 0;
    standing.woken = is_disturbed && now.tick > standing.awake_until;
    if (is_disturbed &&
        (levels_[level - 1].anyone_wakes || has_first_rules_ || is_disturbed_by_a_player(npc, post))) {
        standing.awake_until = now.tick + now.ticks_in(levels_[level - 1].awake_seconds);
    }
    standing.level = now.tick > standing.awake_until ? level : 0;
}

} // namespace ebertan::core
