// The looks of a tick, when the game casts the rays.
#include "perception/candidates.hpp"
#include "perception/perception.hpp"

#include <array>

namespace ebertan::core {
namespace {

struct Looker {
    const NeighbourGrid::Entry* entry;
    Scan found{};
    uint32_t passed = 0; // of its candidates
    bool has_more = true;
    size_t first = 0; // of its glances in this round
    size_t end = 0;
};

struct Glance {
    NpcIndex other;
    bool needs_ray; // or else it is out of view, and only its torch can show
};

} // namespace

// In each round everyone asks about enough of the nearest to fill its list, and more in each further round. So
// the game gets a few large batches, and a crowd costs little more than the lists have room for.
void Perception::look_by_the_games_rays(const Detail& detail) {
    const Roster& roster = scene_.roster;
    const bool has_torches = roster.variables.known().torch != 0;
    std::vector<Looker> lookers;
    for (const NeighbourGrid::Entry& entry : neighbours_.entries()) {
        if (is_due(entry.npc(), detail[entry.npc()])) {
            lookers.push_back({&entry});
        }
    }
    look_count_ += lookers.size();
    std::vector<Glance> glances;
    std::vector<ebt_ray> rays;

    const auto ask = [&](Looker& looker, size_t wanted) {
        const NpcIndex npc = looker.entry->npc();
        Candidates ring(neighbours_, roster.sides, *looker.entry, reach_of(looker.entry->senses(roster)),
                        EBT_RELATION_ENEMY);
        looker.first = glances.size();
        looker.has_more = false;
        for (uint32_t place = 0; !looker.has_more && ring.next_ring();) {
            for (uint32_t index = 0; index < ring.size() && !looker.has_more; ++index) {
                const NpcIndex other = ring[index].npc();
                if (place++ < looker.passed || !in_range(npc, other)) {
                    continue;
                }
                if (in_view(npc, other)) {
                    glances.push_back({other, true});
                    rays.push_back(Sight::ray(sight_.viewpoint(npc), sight_.viewpoint(other)));
                } else if (has_torches) {
                    glances.push_back({other, false});
                }
                looker.passed = place;
                looker.has_more = glances.size() - looker.first == wanted;
            }
        }
        looker.end = glances.size();
    };

    // Returns whether its look is over.
    auto ray = rays.cbegin();
    const auto take_answers = [&](Looker& looker) {
        const NpcIndex npc = looker.entry->npc();
        const std::span<ebt_npc> seen(&enemies_[size_t{npc} * row_length_],
                                      looker.entry->senses(roster).listed);
        Scan& found = looker.found;
        for (const auto [other, needs_ray] :
             std::span(glances).subspan(looker.first, looker.end - looker.first)) {
            const bool is_clear = needs_ray && (ray++)->blocked == 0;
            if (!found.more && (is_clear || sees_light(npc, other))) {
                found.more = found.count == seen.size();
                if (!found.more) {
                    seen[found.count++] = roster[other].handle;
                }
            }
        }
        if (looker.has_more && !found.more) {
            return false;
        }
        std::array<Cell, most_listed> cells{};
        std::ranges::transform(seen.first(found.count), cells.begin(),
                               [&](ebt_npc enemy) { return roster[index_in(enemy)].cell; });
        sort_by_distance(npc, seen.first(found.count), cells);
        note_look(*looker.entry, found, cells);
        return true;
    };

    for (size_t eagerness = 1; !lookers.empty(); eagerness *= 4) {
        glances.clear();
        rays.clear();
        for (Looker& looker : lookers) {
            ask(looker, eagerness * (looker.entry->senses(roster).listed + 1 - looker.found.count));
        }
        sight_.ask_the_game(rays);
        ray_count_ += rays.size();
        ray = rays.cbegin();
        size_t left = 0;
        for (Looker& looker : lookers) {
            if (!take_answers(looker)) {
                lookers[left++] = looker;
            }
        }
        lookers.resize(left);
    }
}

} // namespace ebertan::core
