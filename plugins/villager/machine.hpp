// The villager's states, its settings and its memory, and the three things that decide its state.
#pragma once

#include "dialogue_shelf.hpp"
#include "routine.hpp"
#include "witness.hpp"

#include <bit>

namespace villager {

enum class State { Home, Walk, Work, Gather, Sleep, Talk, Flee, Hide };

inline bool is_afraid(State state) {
    return state == State::Flee || state == State::Hide;
}

struct Settings {
    Settings(ebertan::Setup setup, ebertan::Parameters given, DialogueShelf& shelf)
        : wary(given.number("wary")), earshot(given.number("earshot")), greet(given.number("greet")),
          stroll(static_cast<int32_t>(given.number("stroll"))), routine(setup, given),
          copy(shelf.take(setup, given.name("dialogue"))), dialogue(copy->dialogue) {
        const auto ticks = [&](const char* parameter) {
            return static_cast<uint32_t>(given[parameter].as.number * setup.host()->tick_rate);
        };
        pause = ticks("pause");
        glance = std::max(ticks("glance"), 1U);
        calm = ticks("calm");
        gossip = ticks("gossip");
        trust = ticks("trust");
        talk = ticks("talk");
    }

    float wary;
    float earshot;
    float greet;
    int32_t stroll;
    uint32_t pause; // this and the next five are in ticks
    uint32_t glance;
    uint32_t calm;
    uint32_t gossip;
    uint32_t trust;
    uint32_t talk;
    Routine routine;
    std::shared_ptr<DialogueShelf::Copy> copy;
    const Dialogue& dialogue;
};

struct Memory {
    uint32_t next_look;
    uint32_t last_look; // 0 if it has slept since
    uint32_t next_gossip;
    uint32_t wait_until;          // the tick at which its pause, its talk or its fear is over
    ebt_npc visitor;              // at its last look; it greets each one once
    std::optional<Period> period; // whose place it is at, or on its way to
    Habits habits;
    Recollection recollection;
    EBERTAN_FIELDS(next_look, last_look, next_gossip, wait_until, visitor, period, habits, recollection);

    // A damaged save may have given it any bytes.
    [[nodiscard]] bool is_sound() const {
        const uint8_t has_period = std::bit_cast<std::array<uint8_t, 2>>(period)[1];
        return has_period <= 1 && could_be_in_a_world(habits.home) && could_be_in_a_world(habits.workplace) &&
               could_be_in_a_world(habits.gathering) && recollection.is_sound();
    }
};

inline bool is_threatened(ebertan::Npc npc, const Settings& settings) {
    return npc.sees_enemy() && npc.senses().enemy_distance <= settings.wary;
}

// Each gives the state that follows, and writes the intent if that has to change.
State mind_danger(ebertan::Npc npc, State state, const Scene& scene, const Settings& settings, Memory& memory);
State converse(ebertan::Npc npc, State state, const Scene& scene, const Settings& settings, Memory& memory);
State live(ebertan::Npc npc, State state, const Settings& settings, Memory& memory);

} // namespace villager
