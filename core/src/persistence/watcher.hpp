#pragma once

#include "simulation/world.hpp"

#include <chrono>
#include <set>

namespace ebertan::core {

// Notices changes to all that a world is made of, and reloads it once they have settled.
class Watcher {
public:
    // Whether anything has changed since the last look.
    bool sees_news(const Content& content);

    // Returns whether `world` is a new one. What is wrong with a file becomes an event.
    bool apply_changes(std::unique_ptr<World>& world, Environment& environment,
                       std::chrono::duration<float> settle);

    // Why the edited files wait; empty if none does.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }

private:
    using Stamps = std::map<std::filesystem::path, Stamp>;

    [[nodiscard]] Stamps changes(const Content& content) const;

    Readings tried_; // by reloads that failed, so that each failure is told once
    std::string refusal_;
    Stamps settling_;
    std::chrono::steady_clock::time_point settling_since_;
    std::set<std::string> held_up_; // changed, but not yet taken up, as a reload failed
};

} // namespace ebertan::core
