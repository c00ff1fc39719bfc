#pragma once

#include "persistence/recipe.hpp"

#include <chrono>
#include <set>

namespace ebertan::core {

// Notices changes to all that a world is made of, and takes them up. A reload is a save, and a load of that
// save into a new world beside the old one: so it is validated as any load is, and is whole or not at all.
class Reloader {
public:
    explicit Reloader(const World& world) { watch(world.files(), world.catalog()); }

    // Returns whether `world` is a new one. What is wrong with a file becomes an event.
    bool look(std::unique_ptr<World>& world, Environment& environment, const Recipe& recipe,
              std::chrono::duration<float> settle);

private:
    using Stamps = std::map<std::filesystem::path, Stamp>;

    void watch(const Files& files, const Catalog& catalog);
    Stamps changes(const World& world);
    bool reload(std::unique_ptr<World>& world, Environment& environment, const Recipe& recipe,
                const Stamps& changed);

    Stamps seen_;
    Stamps settling_;
    std::chrono::steady_clock::time_point settling_since_;
    std::set<std::string> held_up_; // changed, but not yet taken up, as a reload failed
};

} // namespace ebertan::core
