// GuardFSM: keeps a post or walks a round, looks into what it hears, and fights whoever it can reach without
// leaving its leash. It calculates in doubles and whole numbers alone, so that a script can be its exact twin.
#include <ebertan/plugin.hpp>

#include <algorithm>

namespace {

using ebertan::Cell;
using ebertan::Npc;
using ebertan::Pace;

constexpr float longest_step = 1.5F; // cells, rounded up from a diagonal
constexpr uint32_t glances_in_a_search = 4;
constexpr auto call_for_help = "help";

struct Guard {
    static constexpr auto name = "GuardFSM";
    static constexpr auto help =
        "Keeps a post or walks a round, looks into noises, and chases within its leash";

    static constexpr std::array states{"Watch", "Patrol", "Chase", "Fight", "Return", "Investigate", "Search"};
    static constexpr std::array animations{"idle", "walk", "run", "attack", "walk", "stalk", "look"};
    enum class State { Watch, Patrol, Chase, Fight, Return, Investigate, Search };

    static constexpr std::array parameters{
        ebertan::parameter(EBT_TYPE_LIST | EBT_TYPE_PLACE, "round", nullptr,
                           "places to walk in turn; without any, it keeps the post where it starts"),
        ebertan::number_parameter("pause", "2", 0, 3600, "seconds that it stands at each place"),
        ebertan::number_parameter("leash", "10", 0, 10000,
                                  "cells that it will go from its post, or from where it left its round"),
        ebertan::number_parameter("search", "4", 0, 3600, "seconds that it looks around before it gives up"),
        ebertan::number_parameter("call", "15", 0, 1000, "cells that its call for help carries; 0 is no call"),
        ebertan::number_parameter("callEvery", "5", 0, 3600, "seconds between its calls for help"),
    };

    struct Settings {
        Settings(ebertan::Setup /*setup*/, ebertan::Parameters given)
            : pause(given["pause"].as.number), search(given["search"].as.number),
              leash(given["leash"].as.number), slack(std::max(leash - longest_step, 0.0)),
              call_every(given["callEvery"].as.number), call(given.number("call")) {
            for (const ebt_value& place : given.list("round")) {
                round.push_back(place.as.place);
            }
        }

        std::vector<Cell> round;
        double pause;
        double search;
        double leash;
        double slack; // this near to its post, no step can break the leash
        double call_every;
        float call;
    };

    struct Memory {
        Cell post;
        float heading;       // at its post
        uint32_t next_place; // of the round
        uint32_t wait_until; // the tick at which its pause or its glance is over, or it will chase again
        uint32_t call_at;    // the first tick at which it may call again
        Cell spot;           // what it is looking into
        uint32_t glances;    // so far in this search
        EBERTAN_FIELDS(post, heading, next_place, wait_until, call_at, spot, glances);
    };
    static constexpr uint32_t memory_version = 1;

    static void start(Npc npc, const Settings& /*settings*/, Memory& memory) { take_post(npc, memory); }

    static State think(Npc npc, State state, const Settings& settings, Memory& memory) {
        if (state == State::Chase || state == State::Fight) {
            return engage(npc, state, settings, memory);
        }
        // Having just given up, it chases nobody, or an enemy at the leash's end would turn it at every step.
        const bool may_chase = state != State::Return || npc.tick() >= memory.wait_until;
        if (sees_enemy_in_range(npc) || (may_chase && sees_intruder(npc, settings, memory))) {
            return challenge(npc);
        }
        if (const auto trouble = trouble_at(npc)) {
            const char* why = npc.happened(EBT_HAPPENED_HIT) ? "was hit" : "was called for help";
            return npc.turn_to(set_out(npc, *trouble, Pace::Run, settings, memory), why);
        }
        const bool hurries = state == State::Investigate && npc.intent().pace == EBT_PACE_RUN;
        if (const auto noise = hurries ? std::nullopt : noise_at(npc)) {
            return npc.turn_to(set_out(npc, *noise, Pace::Walk, settings, memory), "heard something at ",
                               noise->x, ", ", noise->z);
        }

        switch (state) {
        case State::Investigate:
            return investigate(npc, settings, memory);
        case State::Search:
            return search(npc, settings, memory);
        case State::Return:
            return npc.moving() ? State::Return
                                : npc.turn_to(halt(npc, settings, memory), "is back at its post");
        case State::Patrol:
            return npc.has_task() ? walk_task(npc, memory) : patrol(npc, settings, memory);
        default:
            return npc.has_task() ? walk_task(npc, memory) : watch(npc, settings, memory);
        }
    }

private:
    // On duty

    static State watch(Npc npc, const Settings& settings, Memory& memory) {
        if (npc.tick() < memory.wait_until) {
            npc.sleep_until(memory.wait_until);
            return State::Watch;
        }
        tend_wounds(npc);
        if (settings.round.empty()) {
            return halt(npc, settings, memory);
        }
        npc.face_ahead();
        npc.go_to(settings.round[memory.next_place % settings.round.size()]);
        return npc.turn_to(State::Patrol, "its pause is over");
    }

    static State patrol(Npc npc, const Settings& settings, Memory& memory) {
        take_post(npc, memory);
        if (npc.moving()) {
            return State::Patrol;
        }
        ++memory.next_place;
        return npc.turn_to(halt(npc, settings, memory), "reached a place of its round");
    }

    // The host sees to a task's waits and headings.
    static State walk_task(Npc npc, Memory& memory) {
        take_post(npc, memory);
        npc.face_ahead();
        npc.follow_task();
        if (npc.moving()) {
            return npc.turn_to(State::Patrol, "its task leads on");
        }
        tend_wounds(npc);
        return npc.turn_to(State::Watch, "its task has it wait");
    }

    static void tend_wounds(Npc npc) {
        if (npc.hp() < npc.senses().max_hp) {
            npc.cast_best();
        }
    }

    static State halt(Npc npc, const Settings& settings, Memory& memory) {
        npc.stand();
        npc.face(memory.heading);
        memory.wait_until = npc.tick_after(settings.pause);
        return State::Watch;
    }

    static void take_post(Npc npc, Memory& memory) {
        memory.post = npc.cell();
        memory.heading = npc.senses().heading;
    }

    // Looking into something

    static State set_out(Npc npc, Cell spot, Pace pace, const Settings& settings, Memory& memory) {
        memory.spot = spot;
        npc.aim_at(0);
        if (held_back(npc, spot, settings, memory)) {
            return start_search(npc, settings, memory);
        }
        npc.face_ahead();
        npc.go_to(spot, pace, longest_step);
        return State::Investigate;
    }

    static State investigate(Npc npc, const Settings& settings, Memory& memory) {
        const bool goes_on = npc.under_way() && !held_back(npc, memory.spot, settings, memory);
        return goes_on ? State::Investigate
                       : npc.turn_to(start_search(npc, settings, memory),
                                     npc.under_way() ? "its leash holds it back" : "came as near as it can");
    }

    static State start_search(Npc npc, const Settings& settings, Memory& memory) {
        npc.stand();
        npc.face(memory.spot);
        memory.glances = 1;
        memory.wait_until = npc.tick_after(settings.search / glances_in_a_search);
        return State::Search;
    }

    static State search(Npc npc, const Settings& settings, Memory& memory) {
        if (npc.tick() < memory.wait_until) {
            npc.sleep_until(memory.wait_until);
            return State::Search;
        }
        if (memory.glances >= glances_in_a_search) {
            return npc.turn_to(go_back(npc, memory), "found nobody");
        }
        ++memory.glances;
        const auto heading = static_cast<uint32_t>(npc.senses().heading);
        npc.face(static_cast<float>((heading + 360 / glances_in_a_search) % 360));
        memory.wait_until = npc.tick_after(settings.search / glances_in_a_search);
        return State::Search;
    }

    static State go_back(Npc npc, const Memory& memory) {
        npc.aim_at(0);
        npc.face_ahead();
        npc.go_to(memory.post);
        return State::Return;
    }

    // Fighting

    static State challenge(Npc npc) {
        npc.stand();
        npc.face_ahead();
        npc.aim_at(npc.nearest_enemy());
        return npc.turn_to(sees_enemy_in_range(npc) ? State::Fight : State::Chase, "sees an enemy at distance ",
                           npc.senses().enemy_distance);
    }

    static State engage(Npc npc, State state, const Settings& settings, Memory& memory) {
        const ebt_senses& senses = npc.senses();
        if (senses.target_seen != 0 && settings.call > 0 && npc.tick() >= memory.call_at) {
            call_allies(npc, settings, memory);
        }
        if (npc.target_in_range()) {
            npc.stand();
            npc.cast_best();
            return npc.turn_to(State::Fight, "its target is in range");
        }
        if (state == State::Fight && npc.casting()) {
            return State::Fight;
        }
        if (sees_enemy_in_range(npc) || (senses.target_seen == 0 && sees_intruder(npc, settings, memory))) {
            return challenge(npc);
        }
        if (senses.target_seen == 0) {
            const bool is_lost = npc.target() != 0 && senses.last_enemy != 0;
            return is_lost ? npc.turn_to(set_out(npc, senses.last_enemy_cell, Pace::Run, settings, memory),
                                         "lost sight of its target")
                           : npc.turn_to(go_back(npc, memory), "its target is gone");
        }
        if (!can_strike(npc, senses.target_cell, settings, memory) ||
            held_back(npc, senses.target_cell, settings, memory)) {
            memory.wait_until = npc.tick_after(settings.search);
            return npc.turn_to(go_back(npc, memory), "its target is beyond its leash");
        }
        npc.approach(npc.target(), senses.attack_range);
        return npc.turn_to(State::Chase, "its target is out of range");
    }

    static void call_allies(Npc npc, const Settings& settings, Memory& memory) {
        auto call = ebertan::defaults<ebt_message>();
        call.audience = EBT_TO_SIDE;
        call.side = npc.senses().side;
        call.radius = settings.call;
        call.kind = call_for_help;
        call.about = npc.target();
        call.cell = npc.senses().target_cell;
        npc.send(call);
        memory.call_at = npc.tick_after(settings.call_every);
    }

    // What it notices

    static bool sees_enemy_in_range(Npc npc) {
        return npc.sees_enemy() && npc.senses().enemy_distance <= npc.senses().attack_range;
    }

    static bool sees_intruder(Npc npc, const Settings& settings, const Memory& memory) {
        const auto enemy = npc.sees_enemy() ? npc.inspect(npc.nearest_enemy()) : std::nullopt;
        return enemy && can_strike(npc, enemy->cell, settings, memory);
    }

    // Where a blow came from that it did not see coming, or else where it is called to.
    static std::optional<Cell> trouble_at(Npc npc) {
        if (npc.happened(EBT_HAPPENED_HIT) && npc.senses().hit_by != npc.nearest_enemy()) {
            const auto attacker = npc.inspect(npc.senses().hit_by);
            if (attacker && attacker->relation == EBT_RELATION_ENEMY) {
                return attacker->cell;
            }
        }
        for (const ebt_message& message : npc.messages()) {
            if (std::string_view(message.kind) == call_for_help) {
                const auto caller = npc.inspect(message.from);
                if (!caller || caller->relation != EBT_RELATION_ENEMY) {
                    return message.cell;
                }
            }
        }
        return std::nullopt;
    }

    // The strongest stimulus, and the latest among equals. One from the enemy in plain view is no mystery.
    static std::optional<Cell> noise_at(Npc npc) {
        const ebt_stimulus* strongest = nullptr;
        for (const ebt_stimulus& stimulus : npc.stimuli()) {
            const bool is_explained = npc.sees_enemy() && stimulus.source == npc.nearest_enemy();
            if (!is_explained && (strongest == nullptr || stimulus.value >= strongest->value)) {
                strongest = &stimulus;
            }
        }
        return strongest == nullptr ? std::nullopt : std::optional(strongest->cell);
    }

    // The leash

    static bool can_strike(Npc npc, Cell cell, const Settings& settings, const Memory& memory) {
        return from_post(cell, memory) <= settings.slack + npc.senses().attack_range;
    }

    // From the leash's end it may still set out for a goal inside, as long as the way there leads back in.
    static bool held_back(Npc npc, Cell goal, const Settings& settings, const Memory& memory) {
        const double limit = from_post(goal, memory) <= settings.slack ? settings.leash : settings.slack;
        return from_post(npc.cell(), memory) >= limit;
    }

    static double from_post(Cell cell, const Memory& memory) {
        const double east = static_cast<double>(cell.x) - memory.post.x;
        const double south = static_cast<double>(cell.z) - memory.post.z;
        return std::sqrt((east * east) + (south * south));
    }
};

} // namespace

EBERTAN_PLUGIN("guard", EBERTAN_VERSION, Guard);
