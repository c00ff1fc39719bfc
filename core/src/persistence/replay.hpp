#pragma once

#include "persistence/reel.hpp"
#include "simulation/world.hpp"

#include <set>

namespace ebertan::core {

class Replay {
public:
    Replay(std::string name, Reel reel, const Environment& environment);

    [[nodiscard]] const Reel& reel() const { return reel_; }
    [[nodiscard]] uint32_t ticks_left() const;

    // With a storage of its own, which holds the recording's files.
    [[nodiscard]] const Environment& environment() const { return environment_; }

    // Lays those as they were after this tick. Sets the recipe's ground if it has none, and its file and
    // `scenario` if that is empty. Throws Unreadable.
    void begin_after(uint32_t tick, std::string& scenario, Recipe& recipe);

    // Around each tick, while there are ticks left. If the world differs they throw InputError, and it ends.
    void begin_tick(std::unique_ptr<World>& world);
    void end_tick(const World& world);

    // Of the tick that was played last.
    [[nodiscard]] const std::string& block() const { return block_; }

    [[nodiscard]] size_t ticks_played() const { return played_; }
    void go_back_to(size_t ticks_played);

private:
    [[nodiscard]] std::string recorded_scenario() const;
    void lay(const RecordedFile& file);
    // With no world, only its files are laid.
    void go_through(size_t tick, std::unique_ptr<World>* world);
    [[noreturn]] void diverge(const World& world, uint32_t tick, const std::string& how);

    std::string name_;
    Reel reel_;
    Environment environment_;
    std::shared_ptr<Game> game_;
    std::filesystem::path scenario_folder_;

    size_t played_ = 0;
    bool has_diverged_ = false;
    std::string block_;
    RecordedTick playing_;
    uint32_t last_wholly_equal_ = 0;
    std::set<std::string> held_; // the names of the files that it holds
};

} // namespace ebertan::core
