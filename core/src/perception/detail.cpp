#include "perception/detail.hpp"

#include <algorithm>

namespace ebertan::core {

void Detail::enrol(NpcIndex npc) {
    if (!levels_.empty()) {
        entry_for(sleepers_, npc) = {};
    }
}

void Detail::set_player(NpcIndex npc, bool is_player) {
    if (is_player && !levels_.empty()) {
        players_.insert(npc);
    } else {
        players_.erase(npc);
    }
}

void Detail::update(const NeighbourGrid& neighbours, const ParallelFor& threads) {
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
    threads(neighbours.band_count(), [&](uint32_t band) {
        const Trace::Span traced = threads.span("detail");
        update(neighbours.band(band));
    });
}

void Detail::update(const NeighbourGrid::Band& band) {
    const auto reach = static_cast<int32_t>(levels_.back().beyond);
    const std::span players(std::ranges::lower_bound(watched_from_, band.top - reach, {}, &Cell::z),
                            std::ranges::upper_bound(watched_from_, band.bottom + reach, {}, &Cell::z));
    for (const NeighbourGrid::Entry& entry : band.entries) {
        int32_t least = INT32_MAX;
        for (const Cell player : players) {
            least = std::min(least, squared_distance(player, entry.cell()));
        }
        update(entry.npc(), least);
    }
}

void Detail::update(NpcIndex npc, int32_t squared_distance_to_player) {
    const auto level = static_cast<uint8_t>(std::ranges::count_if(levels_, [&](const DetailDefinition& rule) {
        return squared_distance_to_player > double{rule.beyond} * rule.beyond;
    }));
    const Moment& now = scene_.now;
    Sleeper& sleeper = sleepers_[npc];
    const bool is_disturbed =
        level != 0 && (scene_.roster.news[npc].happened & (EBT_HAPPENED_HIT | EBT_HAPPENED_MESSAGE)) != 0;
    sleeper.woken = is_disturbed && now.tick > sleeper.awake_until;
    if (is_disturbed) {
        sleeper.awake_until = now.tick + now.ticks_in(levels_[level - 1].awake_seconds);
    }
    sleeper.level = now.tick > sleeper.awake_until ? level : 0;
}

} // namespace ebertan::core
