// The save format. docs/saves.md describes it.
#pragma once

#include "persistence/sections.hpp"
#include "simulation/world.hpp"

namespace ebertan::core {

// Throws InputError if a behaviour has something that cannot be saved.
std::string save_world(World& world);

// A save of any format, whose checksum holds. Each function throws Unreadable, and `open` InputError too.
class Save {
public:
    explicit Save(std::string_view bytes);

    [[nodiscard]] uint32_t tick() const { return now_.tick; }

    // `recipe` gives what a save does not hold. Only once.
    std::unique_ptr<World> open(const Environment& environment, Recipe recipe, const Swaps& substitutes);

private:
    std::unique_ptr<World> open_ground(Content content, const ParallelFor& threads);
    void open_state(World& world, const Swaps& substitutes);

    Sections sections_;
    std::function<void(Ground&)> journal_; // of format 1, which has it in place of the sections on the ground
    SavedPopulation population_;
    Moment now_;
    uint64_t map_fingerprint_ = 0;
    bool has_no_map_ = false;
};

} // namespace ebertan::core
