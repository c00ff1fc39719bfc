// BeastFSM: roams around its den, attacks what comes near, hunts with its pack, and flees when badly hurt.
#include <ebertan/plugin.hpp>

namespace {

using ebertan::Cell;
using ebertan::distance;
using ebertan::Npc;

constexpr auto call_to_hunt = "prey";

struct Beast {
    static constexpr auto name = "BeastFSM";
    static constexpr auto help = "Roams its range, attacks what comes near, and flees when badly hurt";

    static constexpr std::array states{"Rest", "Roam", "Attack", "Flee", "Return"};
    static constexpr std::array animations{"idle", "walk", "attack", "run", "run"};
    enum class State { Rest, Roam, Attack, Flee, Return };

    static constexpr std::array parameters{
        ebertan::number_parameter("range", "6", 0, 10000, "cells that it roams from its den, where it starts"),
        ebertan::number_parameter("pause", "2", 0, 3600, "seconds that it rests between walks, on average"),
        ebertan::number_parameter("near", "7", 0, 1000, "cells within which an enemy provokes it"),
        ebertan::number_parameter("leash", "20", 0, 10000, "cells from its den at which it gives up a hunt"),
        ebertan::number_parameter("wounded", "0.25", 0, 1, "the share of its hp below which it flees"),
        ebertan::number_parameter("remember", "2", 0, 3600,
                                  "seconds that it hunts or flees an enemy it cannot see"),
        ebertan::number_parameter("call", "12", 0, 1000,
                                  "cells that its call to the pack carries; 0 is no call"),
    };

    struct Settings {
        Settings(ebertan::Setup /*setup*/, ebertan::Parameters given)
            : range(given.number("range")), pause(given.number("pause")), provoking(given.number("near")),
              leash(given.number("leash")), wounded(given.number("wounded")),
              remember(given.number("remember")), call(given.number("call")) {}

        float range;
        float pause;
        float provoking;
        float leash;
        float wounded;
        float remember;
        float call;
    };

    struct Memory {
        Cell den;
        uint32_t wait_until; // the tick at which its rest is over, or it forgets an enemy
        EBERTAN_FIELDS(den, wait_until);
    };

    static void start(Npc npc, const Settings& settings, Memory& memory) {
        memory.den = npc.cell();
        lie_down(npc, settings, memory);
    }

    static State think(Npc npc, State state, const Settings& settings, Memory& memory) {
        if (static_cast<int16_t>(memory.den.x) != memory.den.x ||
            static_cast<int16_t>(memory.den.z) != memory.den.z) {
            throw std::runtime_error("its memory is damaged"); // as a save may have it
        }
        switch (state) {
        case State::Rest:
            return rest(npc, settings, memory);
        case State::Roam:
            return roam(npc, settings, memory);
        case State::Attack:
            return attack(npc, settings, memory);
        case State::Flee:
            return flee(npc, settings, memory);
        case State::Return:
            return walk_home(npc, settings, memory);
        }
        return state;
    }

private:
    enum Draw : uint8_t { East, South, Pause };

    static State rest(Npc npc, const Settings& settings, Memory& memory) {
        if (const ebt_npc prey = find_prey(npc, settings, memory)) {
            return rouse(npc, prey, settings, memory);
        }
        if (npc.tick() < memory.wait_until || badly_hurt(npc, settings)) {
            return State::Rest;
        }
        const Cell spot{memory.den.x + offset(npc, East, settings),
                        memory.den.z + offset(npc, South, settings)};
        if (distance(spot, memory.den) > settings.range || !npc.can_stand(spot)) {
            return State::Rest; // the next think draws another
        }
        npc.go_to(spot);
        return npc.turn_to(State::Roam, "has rested");
    }

    static State roam(Npc npc, const Settings& settings, Memory& memory) {
        if (const ebt_npc prey = find_prey(npc, settings, memory)) {
            return rouse(npc, prey, settings, memory);
        }
        return npc.under_way() ? State::Roam : npc.turn_to(lie_down(npc, settings, memory), "its walk is over");
    }

    static State attack(Npc npc, const Settings& settings, Memory& memory) {
        if (afraid(npc, settings)) {
            return rouse(npc, npc.nearest_enemy(), settings, memory);
        }
        if (npc.target_in_range()) {
            npc.cast_best();
        } else if (distance(npc.cell(), memory.den) > settings.leash) {
            return npc.turn_to(give_up(npc, memory), "too far from its den");
        } else if (npc.nearest_enemy() != npc.target() && provoked(npc, settings)) {
            return rouse(npc, npc.nearest_enemy(), settings, memory);
        }
        if (npc.senses().target_seen != 0) {
            memory.wait_until = npc.tick_after(settings.remember);
        }
        if (npc.target() == 0 || npc.tick() > memory.wait_until) {
            return npc.turn_to(give_up(npc, memory),
                               npc.target() == 0 ? "its prey is gone" : "lost sight of its prey");
        }
        return State::Attack;
    }

    static State flee(Npc npc, const Settings& settings, Memory& memory) {
        if (npc.sees_enemy()) {
            memory.wait_until = npc.tick_after(settings.remember);
        }
        if (npc.tick() > memory.wait_until) {
            return npc.turn_to(
                badly_hurt(npc, settings) ? lie_low(npc, settings, memory) : give_up(npc, memory), "got away");
        }
        // With a target it would count among that enemy's attackers, so it names only one that it cannot see.
        npc.aim_at(npc.sees_enemy() ? 0 : npc.senses().hit_by);
        npc.flee();
        return State::Flee;
    }

    // It starts no hunt outside its range, or prey at the end of its leash would have it turn at every step.
    static State walk_home(Npc npc, const Settings& settings, Memory& memory) {
        if (afraid(npc, settings) && provoked(npc, settings)) {
            return rouse(npc, npc.nearest_enemy(), settings, memory);
        }
        if (distance(npc.cell(), memory.den) <= settings.range || !npc.moving()) {
            return npc.turn_to(lie_down(npc, settings, memory),
                               npc.moving() ? "is back in its range" : "can go no further");
        }
        return State::Return;
    }

    static State lie_down(Npc npc, const Settings& settings, Memory& memory) {
        npc.stand();
        memory.wait_until = npc.tick_after(2 * settings.pause * npc.random(Pause));
        return State::Rest;
    }

    // It heals where it is, or an enemy at its den would drive it off again and again.
    static State lie_low(Npc npc, const Settings& settings, Memory& memory) {
        npc.aim_at(0);
        return lie_down(npc, settings, memory);
    }

    static State rouse(Npc npc, ebt_npc enemy, const Settings& settings, Memory& memory) {
        memory.wait_until = npc.tick_after(settings.remember);
        if (afraid(npc, settings)) {
            const State next = flee(npc, settings, memory);
            return badly_hurt(npc, settings) ? npc.turn_to(next, "badly hurt: ", npc.hp(), " hp")
                                             : npc.turn_to(next, "has no attack");
        }
        npc.approach(enemy, npc.senses().attack_range);
        if (npc.happened(EBT_HAPPENED_HIT)) {
            return npc.turn_to(State::Attack, "was hit");
        }
        return provoked(npc, settings)
                   ? npc.turn_to(State::Attack, "sees prey at distance ", npc.senses().enemy_distance)
                   : npc.turn_to(State::Attack, "its pack has called");
    }

    static State give_up(Npc npc, const Memory& memory) {
        npc.aim_at(0);
        npc.go_to(memory.den, ebertan::Pace::Run);
        return State::Return;
    }

    // One that it finds for itself it tells the pack of. One that it is told of it does not pass on, or a
    // single call would rouse the whole forest.
    static ebt_npc find_prey(Npc npc, const Settings& settings, const Memory& memory) {
        if (const ebt_npc found = provoked(npc, settings) ? npc.nearest_enemy() : unseen_attacker(npc)) {
            call_pack(npc, found, settings);
            return found;
        }
        for (const ebt_message& message : npc.messages()) {
            if (std::string_view(message.kind) == call_to_hunt && !afraid(npc, settings)) {
                const auto prey = living_enemy(npc, message.about);
                if (prey && distance(prey->cell, memory.den) <= settings.leash) {
                    return prey->npc;
                }
            }
        }
        return 0;
    }

    static void call_pack(Npc npc, ebt_npc prey, const Settings& settings) {
        if (settings.call > 0) {
            auto call = ebertan::defaults<ebt_message>();
            call.audience = EBT_TO_SIDE;
            call.side = npc.senses().side;
            call.radius = settings.call;
            call.kind = call_to_hunt;
            call.about = prey;
            npc.send(call);
        }
    }

    static ebt_npc unseen_attacker(Npc npc) {
        const ebt_npc attacker = npc.senses().hit_by;
        return npc.happened(EBT_HAPPENED_HIT) && living_enemy(npc, attacker) ? attacker : 0;
    }

    static std::optional<ebt_sighting> living_enemy(Npc npc, ebt_npc other) {
        const auto found = npc.inspect(other);
        return found && found->relation == EBT_RELATION_ENEMY ? found : std::nullopt;
    }

    static bool provoked(Npc npc, const Settings& settings) {
        return npc.sees_enemy() &&
               (npc.senses().enemy_distance <= settings.provoking || npc.happened(EBT_HAPPENED_HIT));
    }

    static bool badly_hurt(Npc npc, const Settings& settings) { return npc.health() < settings.wounded; }

    static bool afraid(Npc npc, const Settings& settings) {
        return badly_hurt(npc, settings) || npc.senses().attack_range == 0;
    }

    static int32_t offset(Npc npc, Draw draw, const Settings& settings) {
        const auto most = static_cast<int32_t>(settings.range);
        return static_cast<int32_t>(npc.random(draw) * (2 * most + 1)) - most;
    }
};

} // namespace

EBERTAN_PLUGIN("beast", EBERTAN_VERSION, Beast);
