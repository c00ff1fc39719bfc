#pragma once

#include "foundation/parallel_for.hpp"
#include "roster/scene.hpp"

#include <set>
#include <tuple>

namespace ebertan::core {

class Post;

// Level of detail: how much less often each NPC thinks and looks, for being far from every player. Without
// rules it keeps nothing, and costs nothing.
class Detail {
public:
    struct Attention {
        uint32_t think = 1; // these multiply the ticks between
        uint32_t look = 1;
        bool woken = false; // in this tick, so that it does both now
    };

    Detail(const Scene& scene, const ScenarioDefinition& scenario)
        : scene_(scene), levels_(scenario.detail), has_first_rules_(scenario.has_first_rules) {}

    void enrol(NpcIndex npc);
    void set_player(NpcIndex npc, bool is_player);
    // False for everyone if there are no rules.
    [[nodiscard]] bool is_player(ebt_npc npc) const { return npc != 0 && players_.contains(index_in(npc)); }

    // The sense phase, after the post has come.
    void update(const Post& post, const ParallelFor& threads);

    [[nodiscard]] bool has_levels() const { return !levels_.empty(); }
    [[nodiscard]] Attention operator[](NpcIndex npc) const {
        if (levels_.empty()) {
            return {};
        }
        const Standing& standing = standings_[npc];
        return standing.level == 0 ? Attention{.woken = standing.woken}
                                   : Attention{levels_[standing.level - 1].think,
                                               levels_[standing.level - 1].look, standing.woken};
    }

    auto state() { return std::tie(standings_, players_); }
    void transfer(Archive& archive);

private:
    struct Standing {
        uint32_t awake_until = 0; // a tick
        uint8_t level = 0;        // counted from 1; 0 is full detail
        bool woken = false;
    };

    [[nodiscard]] uint8_t level_at(Cell cell) const;
    [[nodiscard]] bool is_disturbed_by_a_player(NpcIndex npc, const Post& post) const;
    void update(NpcIndex npc, const Post& post);

    const Scene& scene_;
    std::vector<DetailDefinition> levels_;
    bool has_first_rules_; // by which anyone keeps an NPC awake
    std::vector<Standing> standings_;
    std::set<NpcIndex> players_;
    std::vector<Cell> watched_from_; // by those who live, from north to south
};

} // namespace ebertan::core
