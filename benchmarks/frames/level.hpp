#pragma once

#include <ebertan/ebertan.hpp>

#include <random>

namespace ebertan::bench {

// A square map for the mover "Walker": flat rooms of 30 cells with doors in most walls, or hills with rocks on
// 3% of their cells and long walls with gates. Both have a pen with no way in, and a yard with one.
class Level {
public:
    static constexpr ebt_cell pen{18, 18};
    static constexpr ebt_cell yard{108, 108};
    static constexpr ebt_cell yard_gate{118, 108};

    // `settings` are elements for the scenario.
    Level(int32_t its_side, bool hilly, std::string settings = "");

    // With a save, that is loaded.
    void load(World& world, const std::string& save = "") const;

    // Of a guard who stands until it is sent somewhere. 0 if the cell is taken, or a wall.
    static ebt_npc add_guard(World& world, ebt_cell cell);
    static void send(World& world, ebt_npc npc, ebt_cell goal, float within = 0);

    int32_t side;
    bool is_hilly;
    std::vector<ebt_cell> gates;

private:
    void raise_hills();
    void build_walls(int32_t spacing, int32_t gate_spacing);
    void enclose(ebt_cell middle);
    float& obstacle(ebt_cell cell);

    std::string settings_;
    std::vector<float> heights_;
    std::vector<float> obstacles_;
};

// The same numbers in every run, and on every platform.
class Dice {
public:
    int32_t below(size_t limit) { return static_cast<int32_t>(random_() % limit); }
    ebt_cell any_cell(const Level& level) { return {below(level.side), below(level.side)}; }

    // One that a guard can walk to from there, and that is so many cells away along one axis or the other.
    ebt_cell goal(World& world, ebt_cell from, int32_t least, int32_t most);

    // Anywhere that is not shut in.
    ebt_npc add_guard(World& world, const Level& level);

private:
    // NOLINTNEXTLINE(bugprone-random-generator-seed): every run must be the same
    std::mt19937 random_{1};
};

} // namespace ebertan::bench
