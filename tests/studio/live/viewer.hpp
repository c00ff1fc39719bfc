// Uses a session as the page does.
#pragma once

#include "live/session.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace ebertan::test {

using nlohmann::json;

struct Picture {
    json frame;
    std::vector<float> x;
    std::vector<float> z;
    std::vector<float> heading;
    std::vector<uint16_t> state;
    std::vector<uint8_t> health;
    std::vector<uint8_t> faulted;
    std::vector<float> y;
};

// The stage's own world has the same scenario, and is what the session's is compared with.
struct Viewer : Stage {
    void start(const std::string& elements);
    void start_with(studio::SessionSettings settings);

    // Ann walks east, meets Bob, and they fight; both come back to life.
    void start_duel();

    void send(const json& control) const { session->control(control.dump()); }
    void seek(uint32_t tick) const { send({{"do", "seek"}, {"tick", tick}}); }
    void step(uint32_t ticks) const;

    // Plays at full speed until it pauses by itself, and gives that frame.
    [[nodiscard]] json play_until_paused() const;

    // Empty if it is taken.
    [[nodiscard]] std::string refusal_of(const json& control) const;

    [[nodiscard]] Picture picture(ebt_npc npc = 0) const;
    [[nodiscard]] json frame() const { return picture().frame; }
    [[nodiscard]] json detail(const std::string& name) const {
        return picture(world.find(name)).frame["detail"];
    }
    [[nodiscard]] json scene() const { return json::parse(session->scene()); }

    const ebt_library* library = nullptr; // for the session's worlds
    std::unique_ptr<studio::Session> session;
};

} // namespace ebertan::test
