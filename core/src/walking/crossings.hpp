#pragma once

#include "walking/feet.hpp"

#include <span>
#include <vector>

namespace ebertan::core {

struct Destination;

// Who means to take which links. A walker walks to each as to any goal, so the searches know nothing of them.
class Crossings {
public:
    Crossings(Feet& feet, const ScenarioDefinition& scenario)
        : feet_(feet), passages_(passages_of(scenario.map.links)),
          algorithm_(scenario.navigation.algorithm_for_npcs()) {}

    // If so it keeps nothing, and is asked nothing but to enrol and to forget.
    [[nodiscard]] bool has_no_links() const { return passages_.empty(); }
    [[nodiscard]] std::span<const Passage> passages() const { return passages_; }

    void enrol(NpcIndex npc);
    void forget(NpcIndex npc);

    // As it plans its turn. Returns whether it must `join` the queue of those whose links are to be chosen.
    bool aim(NpcIndex npc, const Destination& destination);
    void join(NpcIndex npc);

    // For as many of those as the allowance goes. Returns the work.
    uint64_t choose(uint32_t allowance);

    [[nodiscard]] bool is_undecided(NpcIndex npc) const { return plans_[npc].is_undecided; }

    // Null if it walks all the rest.
    [[nodiscard]] const Passage* next(NpcIndex npc) const {
        return plans_[npc].passages.empty() ? nullptr : &passages_[plans_[npc].passages.back()];
    }

    // Whether it is at the start of that, or as near as another leaves room for.
    [[nodiscard]] bool has_reached_next(NpcIndex npc) const;

    // Gives the EBT_MOVEMENT_* that it comes to. One who is steered is then to be steered across.
    uint32_t take_next(NpcIndex npc);

    struct Across {
        Cell from{};
        Cell to{};
        uint32_t until = 0; // a tick; 0 if it is on no link

        void transfer(auto& archive) { archive(from, to, until); }
    };
    [[nodiscard]] Across& across(NpcIndex npc) { return plans_[npc].across; }

    auto state() { return std::tie(plans_, waiting_); }
    void transfer(Archive& archive);

private:
    struct Plan {
        Cell goal = nowhere;
        float within = 0;
        uint32_t version = 0;             // of the graph
        std::vector<uint32_t> passages{}; // the last first
        bool is_undecided = false;
        bool is_waiting = false;
        Across across{};
    };

    uint64_t choose_for(NpcIndex npc, uint32_t allowance);
    [[nodiscard]] std::optional<Cell> landing_of(NpcIndex npc, const Passage& passage) const;

    Feet& feet_;
    std::vector<Passage> passages_;
    PathAlgorithm algorithm_;
    std::vector<Plan> plans_;
    std::vector<NpcIndex> waiting_;
};

} // namespace ebertan::core
