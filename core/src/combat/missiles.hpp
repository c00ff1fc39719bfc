#pragma once

#include "combat/areas.hpp"
#include "foundation/slack.hpp"
#include "ground/terrain/line.hpp"

#include <functional>
#include <tuple>

namespace ebertan::core {

// A missile flies straight at the cell where its target stood, and on to the end of its range. It hits the
// first character in its way, whoever that is. Where the map's cells cannot tell who that is, it flies to the
// point where its target stood, and hits that one if it is still there. Or else the game flies it, and it only
// waits to hear of a hit. One with an area always flies to the point, and bursts there.
class Missiles {
public:
    Missiles(Scene& scene, Areas& areas, bool game_flies_them)
        : scene_(scene), areas_(areas), game_flies_them_(game_flies_them) {}

    void launch(const Action& action, const Force& force, NpcIndex caster, NpcIndex target);
    void fly(Harm& harm);

    // The game's report; `struck` may be nobody. Throws Nonsensical.
    void land(uint32_t serial, NpcIndex struck, Harm& harm);

    // Those that it flies, at this share of the way through the last tick.
    void show(float share, std::vector<ebt_missile>& shown) const;

    void add_to(Hash& hash) const;

    auto state() { return std::tie(last_serial_, missiles_); }
    // One whose action is read as null is dropped.
    void transfer(Archive& archive, const std::function<void(const Action*&)>& transfer_action);

private:
    struct Flight {
        ebt_npc target = 0;
        Point from{}; // these two are of the feet
        Point to{};
        int32_t ticks = 1;

        void transfer(auto& archive) {
            archive(target, from, to, ticks);
            archive.require(is_sound(from) && is_sound(to) && ticks > 0);
        }
    };

    struct Missile {
        uint32_t serial;
        const Action* action;
        Force force;
        Line line{{}, {}};
        int32_t steps_left;  // or ticks, if the game flies it or it has a `flight`
        int32_t clear_steps; // still ahead, that a line of sight has shown to be clear
        float steps_a_tick;
        float progress; // towards the next step
        float height;
        float rise; // for each step
        std::optional<Flight> flight = std::nullopt;
    };

    void prefetch_for(const Missile& missile) const;

    static void miss(const Missile& missile, std::optional<Cell> cell, Harm& harm);
    void hit(const Missile& missile, NpcIndex struck, Harm& harm) const;

    // Returns whether it flies on.
    bool advance(Missile& missile, Harm& harm) const;
    bool advance(Missile& missile, const Flight& flight, Harm& harm) const;

    Scene& scene_;
    Areas& areas_;
    bool game_flies_them_;
    uint32_t last_serial_ = 0;
    std::vector<Missile> missiles_; // oldest first
    Slack slack_;
};

} // namespace ebertan::core
