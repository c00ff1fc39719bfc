#pragma once

#include "ground/paths/pathfinder.hpp"
#include "roster/npc_index.hpp"

#include <memory>

namespace ebertan::core {

// How one step is travelled.
struct Gait {
    float speed = 0; // cells a second
    const Label* animation = nullptr;
};

using TravelHook = std::function<Gait(NpcIndex npc, Cell from, Cell to, uint32_t pace, float speed)>;

// The scenario's movers. Each gets its graph when it is first used.
//
// Which path an NPC gets, and when, depends on how far the tables have got. They are far too large to save, so
// a save holds a journal of all that made them instead, and loading goes through it again.
class Movers {
public:
    Movers(Terrain& terrain, const std::vector<MoverDefinition>& definitions);

    void add(const MoverDefinition& definition) { movers_.push_back({definition}); }

    // Before that mover's first use.
    void set_hooks(uint32_t mover, CostHook cost, TravelHook travel);

    Pathfinder& use(uint32_t mover);
    [[nodiscard]] bool is_in_use(uint32_t mover) const { return movers_[mover].paths != nullptr; }
    void prepare(uint32_t mover, PathAlgorithm algorithm);

    // Only the movers of NPCs draw on their budget, or a game's question about another would change the world.
    void keep_repaired(uint32_t mover) { movers_[mover].has_npcs = true; }

    // Only for a mover that is in use.
    [[nodiscard]] const Pathfinder& operator[](uint32_t mover) const { return *movers_[mover].paths; }
    [[nodiscard]] const TravelHook& travel_hook(uint32_t mover) const { return movers_[mover].travel; }

    void edit_map(const MapEdit& edit);
    void set_cost(uint32_t mover, TerrainKind kind, float cost);

    [[nodiscard]] bool has_table_work() const;

    // The movers take turns.
    uint64_t work_on_tables(uint64_t budget);

    [[nodiscard]] size_t bytes() const;

    void add_to(Hash& hash) const { hash.add(terrain_.hash()).add(cost_changes_.value()); }

    // What has been done so far follows from the scenario, and needs no saving.
    void begin_journal() { journal_.clear(); }
    void transfer(Archive& archive);

private:
    struct Entry {
        enum class Deed : uint8_t { Use, Prepare, Work, Edit, SetCost };

        Deed deed = Deed::Use;
        uint32_t mover = 0;
        Pathfinder::Wants wants = {};
        uint64_t budget = 0;  // or the algorithm, or the terrain kind
        uint32_t repeats = 1; // of work
        float cost = 0;
        MapEdit edit = {};
    };

    void transfer(Archive& archive, Entry& entry, std::span<const uint32_t> movers);
    void repeat(const Entry& entry);

    struct Mover {
        MoverDefinition definition;
        CostHook cost = nullptr;
        TravelHook travel = nullptr;
        std::unique_ptr<Pathfinder> paths = nullptr;
        bool has_npcs = false;

        [[nodiscard]] bool has_table_work() const { return has_npcs && paths && paths->has_table_work(); }
    };

    Terrain& terrain_;
    std::vector<Mover> movers_;
    size_t last_worked_on_ = 0;
    Hash cost_changes_;
    std::vector<Entry> journal_;
};

} // namespace ebertan::core
