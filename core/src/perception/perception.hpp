#pragma once

#include "perception/awareness.hpp"
#include "perception/detail.hpp"
#include "perception/neighbour_grid.hpp"
#include "perception/sight.hpp"

#include <algorithm>
#include <span>
#include <tuple>

namespace ebertan::core {

inline constexpr uint32_t most_listed = 32;

struct Scan {
    uint32_t count = 0;
    bool more = false; // it sees others too, for whom there was no room
    uint32_t rays = 0;
};

struct LastSeen {
    ebt_npc enemy = 0;
    SmallCell cell{};
    uint32_t tick = 0;
    Point point{};
};

// Who sees whom. Rays are most of a tick's cost, so a look casts them only at enemies, whom every behaviour
// cares about. Anyone else is looked for when a behaviour asks.
class Perception {
public:
    Perception(Scene& scene, const GameParts& game)
        : awareness(scene), scene_(scene), sight_(scene, game.sight) {}

    void reserve(size_t count);

    // For an NPC that has just been added to the roster.
    void enrol(NpcIndex npc);

    // Sorts the living by place, for `scan`.
    void locate_everyone() { neighbours_.update(scene_.space, scene_.roster); }
    void forget_locations() { neighbours_.clear(); }
    [[nodiscard]] const NeighbourGrid& neighbours() const { return neighbours_; }

    [[nodiscard]] const Sight& sight() const { return sight_; }

    // The sense phase: everyone who is due takes a look. They must have been located.
    void look_around(const Detail& detail, const ParallelFor& threads);

    void look_again_soon(NpcIndex npc) { looks_[npc].next = 0; }
    // Just before it thinks, for one whose listed enemies have all died, though it saw more.
    void list_again(NpcIndex npc);

    // Drops what it saw, and has it look at the next tick.
    void forget(NpcIndex npc) {
        looks_[npc] = {.period = looks_[npc].period};
        last_seen_[npc] = {};
        awareness.forget(npc);
    }

    // The NPC's own to change while it thinks.
    [[nodiscard]] LastSeen& last_seen(NpcIndex npc) { return last_seen_[npc]; }
    [[nodiscard]] const LastSeen& last_seen(NpcIndex npc) const { return last_seen_[npc]; }

    // Whom it saw at its last look, nearest first. Some may have died since.
    [[nodiscard]] std::span<const ebt_npc> enemies_seen(NpcIndex npc) const {
        return {&enemies_[size_t{npc} * row_length_], looks_[npc].count};
    }
    [[nodiscard]] bool saw_more_enemies(NpcIndex npc) const { return looks_[npc].more; }

    void prefetch_for(NpcIndex npc) const {
        prefetch(enemies_[size_t{npc} * row_length_]);
        prefetch(last_seen_[npc].enemy);
        prefetch(looks_[npc]);
    }

    // The ground between them. The other may be `nobody`.
    void prefetch_line(NpcIndex npc, NpcIndex other) const;

    // Of those who still live, by where they stand now; or `nobody`.
    [[nodiscard]] NpcIndex nearest_enemy(NpcIndex npc) const;

    // Casts rays now, and lists the nearest seen whose relation is in the mask.
    [[nodiscard]] Scan scan(NpcIndex npc, uint32_t relations, std::span<ebt_npc> seen) const;

    // Casts rays now, and counts all whom it sees but for `enemies_seen`. Unless `target` is 0, they must aim
    // at that one.
    [[nodiscard]] uint32_t count_unlisted(NpcIndex npc, uint32_t relations, ebt_npc target) const;

    // Whether its list is full, and this is an enemy that it sees now.
    [[nodiscard]] bool sees_unlisted_enemy(NpcIndex npc, NpcIndex other) const {
        return looks_[npc].more && other != nobody && scene_.roster.relation(npc, other) == Relation::Enemy &&
               can_see(npc, other);
    }

    // Whether nothing lies between them, however far apart they are, and whichever way they face. The game is
    // not asked again about an enemy who was seen at the last look.
    [[nodiscard]] bool has_line_to(NpcIndex npc, NpcIndex other) const {
        return (sight_.is_the_games() && lists(npc, other)) || sight_.is_clear(npc, other);
    }
    [[nodiscard]] bool lists(NpcIndex npc, NpcIndex other) const {
        return std::ranges::find(enemies_seen(npc), scene_.roster[other].handle) != enemies_seen(npc).end();
    }

    // Someone of its own height.
    [[nodiscard]] bool can_see(NpcIndex npc, Place place) const;
    [[nodiscard]] bool can_see(NpcIndex npc, NpcIndex other) const;

    // For any NPC. With 0 for `enemy`, the one of whom it is most aware. Its `npc` is 0 if there is none such.
    [[nodiscard]] ebt_awareness awareness_of(NpcIndex npc, ebt_npc enemy) const;
    // Likewise, of those that it does not list.
    [[nodiscard]] ebt_awareness suspicion(NpcIndex npc) const;

    // False only if every stimulus reaches everyone within its radius.
    [[nodiscard]] bool may_muffle() const { return may_muffle_; }
    // For a stimulus that has been located, and an NPC within its radius.
    [[nodiscard]] bool is_muffled(const ebt_stimulus& stimulus, NpcIndex npc) const;
    [[nodiscard]] bool asks_the_game() const { return sight_.is_the_games(); }

    // Since the load.
    [[nodiscard]] uint64_t look_count() const { return look_count_; }
    [[nodiscard]] uint64_t ray_count() const { return ray_count_; }

    auto state() {
        return std::tuple_cat(std::tie(last_seen_, looks_, enemies_, row_length_), awareness.state());
    }
    void transfer(Archive& archive);

    Awareness awareness;

private:
    struct Look {
        uint32_t next = 0;   // a tick; 0 when it cannot wait
        uint16_t period = 1; // ticks
        uint8_t count = 0;
        bool more = false;
    };

    enum class Due : uint8_t { No, Yes };

    class Rounds;

    [[nodiscard]] bool is_blind(NpcIndex npc) const { return scene_.roster[npc].is_blocked(EBT_BLOCKS_SEE); }
    [[nodiscard]] bool is_due(NpcIndex npc, Detail::Attention attention) const;
    void look_around(std::span<const NeighbourGrid::Entry> entries);
    uint32_t look(const NeighbourGrid::Entry& entry);
    void note_look(const NeighbourGrid::Entry& entry, const Scan& found, std::span<const Cell> cells);
    void note_slow_look(const NeighbourGrid::Entry& entry, Scan found, std::span<Cell> cells);
    void look_by_the_games_rays(const Detail& detail);
    [[nodiscard]] float reach_of(const SensesDefinition& senses) const;
    void sort_by_distance(NpcIndex npc, std::span<ebt_npc> seen, std::span<Cell> cells) const;
    [[nodiscard]] Scan scan(const NeighbourGrid::Entry& looker, uint32_t relations, std::span<ebt_npc> seen,
                            std::span<Cell> cells) const;
    template <class Entries>
    [[nodiscard]] uint32_t seen_among(const NeighbourGrid::Entry& looker, const Entries& ring, uint32_t first,
                                      uint32_t count) const;
    [[nodiscard]] bool in_view(NpcIndex npc, const Place& place) const;
    [[nodiscard]] bool in_range(NpcIndex npc, NpcIndex other) const;
    [[nodiscard]] bool in_view(NpcIndex npc, NpcIndex other) const;
    [[nodiscard]] bool sees_light(NpcIndex npc, NpcIndex bearer) const;

    Scene& scene_;
    Sight sight_;
    NeighbourGrid neighbours_;
    std::vector<LastSeen> last_seen_;
    std::vector<Look> looks_;
    std::vector<Due> due_;    // to look in this tick
    Column<ebt_npc> enemies_; // a row for each NPC
    uint32_t row_length_ = 0;
    bool may_muffle_ = false;
    std::atomic<uint64_t> look_count_ = 0;
    std::atomic<uint64_t> ray_count_ = 0;
};

} // namespace ebertan::core
