// The looks of a tick, when the game casts the rays.
#include "perception/candidates.hpp"
#include "perception/perception.hpp"

#include <array>

namespace ebertan::core {

// In each round everyone asks about enough of the nearest to fill its list, and more in each further round. So
// the game gets a few large batches, and a crowd costs little more than the lists have room for.
class Perception::Rounds {
public:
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

    explicit Rounds(Perception& perception) : perception_(perception), roster_(perception.scene_.roster) {}

    void run(std::vector<Looker> lookers) {
        for (size_t eagerness = 1; !lookers.empty(); eagerness *= 4) {
            glances_.clear();
            rays_.clear();
            for (Looker& looker : lookers) {
                ask(looker, eagerness * (looker.entry->senses(roster_).listed + 1 - looker.found.count));
            }
            perception_.sight_.ask_the_game(rays_);
            perception_.ray_count_ += rays_.size();
            next_ray_ = 0;
            size_t left = 0;
            for (Looker& looker : lookers) {
                if (!take_answers(looker)) {
                    lookers[left++] = looker;
                }
            }
            lookers.resize(left);
        }
    }

private:
    void ask(Looker& looker, size_t wanted) {
        const NpcIndex npc = looker.entry->npc();
        const Sight& sight = perception_.sight_;
        Candidates ring(perception_.neighbours_, roster_.sides, *looker.entry,
                        perception_.reach_of(looker.entry->senses(roster_)), EBT_RELATION_ENEMY);
        looker.first = glances_.size();
        looker.has_more = false;
        for (uint32_t place = 0; !looker.has_more && ring.next_ring();) {
            for (uint32_t index = 0; index < ring.size() && !looker.has_more; ++index) {
                const NpcIndex other = ring[index].npc();
                if (place++ < looker.passed || !perception_.in_range(npc, other)) {
                    continue;
                }
                if (perception_.in_view(npc, other)) {
                    glances_.push_back({other, true});
                    rays_.push_back(Sight::ray(sight.viewpoint(npc), sight.viewpoint(other)));
                } else if (roster_.variables.known().torch != 0) {
                    glances_.push_back({other, false});
                }
                looker.passed = place;
                looker.has_more = glances_.size() - looker.first == wanted;
            }
        }
        looker.end = glances_.size();
    }

    // Returns whether its look is over.
    bool take_answers(Looker& looker) {
        const NpcIndex npc = looker.entry->npc();
        const std::span<ebt_npc> seen(&perception_.enemies_[size_t{npc} * perception_.row_length_],
                                      looker.entry->senses(roster_).listed);
        Scan& found = looker.found;
        for (const auto [other, needs_ray] :
             std::span(glances_).subspan(looker.first, looker.end - looker.first)) {
            const bool is_clear = needs_ray && rays_[next_ray_++].blocked == 0;
            if (!found.more && (is_clear || perception_.sees_light(npc, other))) {
                found.more = found.count == seen.size();
                if (!found.more) {
                    seen[found.count++] = roster_[other].handle;
                }
            }
        }
        if (looker.has_more && !found.more) {
            return false;
        }
        std::array<Cell, most_listed> cells{};
        std::ranges::transform(seen.first(found.count), cells.begin(),
                               [&](ebt_npc enemy) { return roster_[index_in(enemy)].cell; });
        perception_.sort_by_distance(npc, seen.first(found.count), cells);
        perception_.awareness.notices_slowly(npc) ? perception_.note_slow_look(*looker.entry, found, cells)
                                                  : perception_.note_look(*looker.entry, found, cells);
        return true;
    }

    Perception& perception_;
    const Roster& roster_;
    std::vector<Glance> glances_;
    std::vector<ebt_ray> rays_;
    size_t next_ray_ = 0;
};

void Perception::look_by_the_games_rays(const Detail& detail) {
    std::vector<Rounds::Looker> lookers;
    for (const NeighbourGrid::Entry& entry : neighbours_.entries()) {
        if (is_due(entry.npc(), detail[entry.npc()])) {
            lookers.push_back({&entry});
        }
    }
    look_count_ += lookers.size();
    Rounds(*this).run(std::move(lookers));
}

} // namespace ebertan::core
