#pragma once

#include "foundation/parallel_for.hpp"
#include "perception/neighbour_grid.hpp"
#include "roster/scene.hpp"

#include <set>
#include <tuple>

namespace ebertan::core {

// Level of detail: how much less often each NPC thinks and looks, for being far from every player. Without
// rules it keeps nothing, and costs nothing.
class Detail {
public:
    struct Attention {
        uint32_t think = 1; // these multiply the ticks between
        uint32_t look = 1;
        bool woken = false; // in this tick, so that it does both now
    };

    Detail(const Scene& scene, std::vector<DetailDefinition> levels)
        : scene_(scene), levels_(std::move(levels)) {}

    void enrol(NpcIndex npc);
    void set_player(NpcIndex npc, bool is_player);

    // The sense phase, after the post has come.
    void update(const NeighbourGrid& neighbours, const ParallelFor& threads);

    [[nodiscard]] Attention operator[](NpcIndex npc) const {
        if (levels_.empty()) {
            return {};
        }
        const Sleeper& sleeper = sleepers_[npc];
        return sleeper.level == 0
                   ? Attention{.woken = sleeper.woken}
                   : Attention{levels_[sleeper.level - 1].think, levels_[sleeper.level - 1].look};
    }

    auto state() { return std::tie(sleepers_, players_); }
    void transfer(Archive& archive);

private:
    struct Sleeper {
        uint32_t awake_until = 0; // a tick
        uint8_t level = 0;        // counted from 1; 0 is full detail
        bool woken = false;
    };

    void update(const NeighbourGrid::Band& band);
    void update(NpcIndex npc, int32_t squared_distance_to_player);

    const Scene& scene_;
    std::vector<DetailDefinition> levels_;
    std::vector<Sleeper> sleepers_;
    std::set<NpcIndex> players_;
    std::vector<Cell> watched_from_; // by those who live, from north to south
};

} // namespace ebertan::core
