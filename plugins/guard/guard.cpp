// GuardFSM: keeps a post or walks a round, and fights whoever it can reach without leaving its leash.
#include <ebertan/plugin.hpp>

#include <algorithm>

namespace {

using ebertan::Cell;
using ebertan::distance;
using ebertan::Npc;

constexpr float longest_step = 1.5F; // cells, rounded up from a diagonal

struct Guard {
    static constexpr auto name = "GuardFSM";
    static constexpr auto help = "Keeps a post or walks a round, and chases enemies as far as its leash";

    static constexpr std::array states{"Watch", "Patrol", "Chase", "Fight", "Return"};
    enum class State { Watch, Patrol, Chase, Fight, Return };

    static constexpr std::array parameters{
        ebertan::parameter(EBT_TYPE_LIST | EBT_TYPE_PLACE, "round", nullptr,
                           "places to walk in turn; without any, it keeps the post where it starts"),
        ebertan::number_parameter("pause", "2", 0, 3600, "seconds that it stands at each place"),
        ebertan::number_parameter("leash", "10", 0, 10000,
                                  "cells that it will go from its post, or from where it left its round"),
        ebertan::number_parameter("search", "2", 0, 3600, "seconds that it chases an enemy it cannot see"),
    };

    struct Settings {
        Settings(ebertan::Setup /*setup*/, ebertan::Parameters given)
            : pause(given.number("pause")), search(given.number("search")),
              slack(std::max(given.number("leash") - longest_step, 0.0F)) {
            for (const ebt_value& place : given.list("round")) {
                round.push_back(place.as.place);
            }
        }

        std::vector<Cell> round;
        float pause;
        float search;
        float slack; // this near to its post, no step can break the leash
    };

    struct Memory {
        Cell post;
        uint32_t next_place; // of the round
        uint32_t wait_until; // the tick at which its pause, or its search, is over
    };

    static void start(Npc npc, const Settings& /*settings*/, Memory& memory) { memory.post = npc.cell(); }

    static State think(Npc npc, State state, const Settings& settings, Memory& memory) {
        switch (state) {
        case State::Watch:
            return watch(npc, settings, memory);
        case State::Patrol:
            return patrol(npc, settings, memory);
        case State::Chase:
            return chase(npc, settings, memory);
        case State::Fight:
            return fight(npc, settings, memory);
        case State::Return:
            return walk_back(npc, settings, memory);
        }
        return state;
    }

private:
    static State watch(Npc npc, const Settings& settings, Memory& memory) {
        if (sees_intruder(npc, settings, memory)) {
            return challenge(npc, settings, memory);
        }
        if (npc.tick() < memory.wait_until) {
            return State::Watch;
        }
        if (npc.health() < 1) {
            npc.cast_best();
        }
        if (settings.round.empty()) {
            return halt(npc, settings, memory);
        }
        npc.go_to(settings.round[memory.next_place % settings.round.size()]);
        return State::Patrol;
    }

    static State patrol(Npc npc, const Settings& settings, Memory& memory) {
        memory.post = npc.cell();
        if (sees_intruder(npc, settings, memory)) {
            return challenge(npc, settings, memory);
        }
        if (npc.moving()) {
            return State::Patrol;
        }
        ++memory.next_place;
        return halt(npc, settings, memory);
    }

    static State chase(Npc npc, const Settings& settings, Memory& memory) {
        if (npc.target_in_range()) {
            npc.stand();
            npc.cast_best();
            return State::Fight;
        }
        if (sees_enemy_in_range(npc)) {
            return challenge(npc, settings, memory);
        }
        if (npc.senses().target_seen != 0) {
            memory.wait_until = npc.tick_after(settings.search);
        }
        if (npc.target() == 0 || npc.tick() > memory.wait_until ||
            !can_reach(npc, npc.senses().target_cell, settings, memory) ||
            distance(npc.cell(), memory.post) > settings.slack) {
            return give_up(npc, memory);
        }
        npc.approach(npc.target(), npc.senses().attack_range);
        return State::Chase;
    }

    static State fight(Npc npc, const Settings& settings, Memory& memory) {
        if (npc.target_in_range()) {
            npc.cast_best();
            return State::Fight;
        }
        if (npc.casting()) {
            return State::Fight;
        }
        memory.wait_until = npc.tick_after(settings.search);
        return chase(npc, settings, memory);
    }

    // It chases nobody on the way, or an enemy just out of reach would have it turn at every step.
    static State walk_back(Npc npc, const Settings& settings, Memory& memory) {
        if (sees_enemy_in_range(npc)) {
            return challenge(npc, settings, memory);
        }
        return npc.moving() ? State::Return : halt(npc, settings, memory);
    }

    static State halt(Npc npc, const Settings& settings, Memory& memory) {
        npc.stand();
        memory.wait_until = npc.tick_after(settings.pause);
        return State::Watch;
    }

    static State challenge(Npc npc, const Settings& settings, Memory& memory) {
        npc.stand();
        npc.aim_at(npc.nearest_enemy());
        memory.wait_until = npc.tick_after(settings.search);
        return sees_enemy_in_range(npc) ? State::Fight : State::Chase;
    }

    static State give_up(Npc npc, const Memory& memory) {
        npc.aim_at(0);
        npc.go_to(memory.post);
        return State::Return;
    }

    static bool sees_enemy_in_range(Npc npc) {
        return npc.sees_enemy() && npc.senses().enemy_distance <= npc.senses().attack_range;
    }

    static bool sees_intruder(Npc npc, const Settings& settings, const Memory& memory) {
        if (!npc.sees_enemy()) {
            return false;
        }
        const auto enemy = npc.inspect(npc.nearest_enemy());
        return enemy && can_reach(npc, enemy->cell, settings, memory);
    }

    static bool can_reach(Npc npc, Cell cell, const Settings& settings, const Memory& memory) {
        return distance(memory.post, cell) <= settings.slack + npc.senses().attack_range;
    }
};

} // namespace

EBERTAN_PLUGIN("guard", EBERTAN_VERSION, Guard);
