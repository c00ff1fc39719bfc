// VillagerFSM: lives a daily round, flees from fights, remembers strangers, and answers questions.
#include "draws.hpp"
#include "machine.hpp"

#include <ebertan/plugin.hpp>

#include <utility>

namespace villager {
namespace {

using ebertan::Npc;
using ebertan::number_parameter;
using ebertan::parameter;

constexpr uint32_t place_list = EBT_TYPE_LIST | EBT_TYPE_PLACE;

struct Villager : DialogueShelf {
    static constexpr auto name = "VillagerFSM";
    static constexpr auto help = "Lives a daily round, flees from fights, remembers strangers, and talks";

    static constexpr std::array states{"Home", "Walk", "Work", "Gather", "Sleep", "Talk", "Flee", "Hide"};
    static constexpr std::array animations{"idle", "walk", "work", "chat", "sleep", "talk", "run", "cower"};

    static constexpr std::array parameters{
        parameter(EBT_TYPE_NAME, "dialogue", "Villager", "the file in dialogues/ that holds its lines"),
        parameter(place_list, "homes", nullptr, "it picks one; without any, its home is where it starts"),
        parameter(place_list, "workplaces", nullptr, "it picks one; without any, a spot within its range"),
        parameter(place_list, "gatherings", nullptr,
                  "it goes to the nearest to its home; without any, neighbours share one within their range"),
        number_parameter("range", "8", 0, 10000, "cells from its home to the places that are not listed"),
        number_parameter("day", "240", 1, 1e6, "seconds from midnight to midnight"),
        number_parameter("hour", "9", 0, 24, "the hour of the day at the first tick"),
        ebt_parameter{sizeof(ebt_parameter), EBT_TYPE_LIST | EBT_TYPE_NUMBER, "hours", "6; 8; 16; 20; 22",
                      "when it rises, goes to work, gathers, goes home and sleeps", 0, 24},
        number_parameter("stroll", "2", 0, 1000, "cells that it strays at work and at the gathering"),
        number_parameter("pause", "8", 0, 3600, "seconds between its strolls, on average"),
        number_parameter("glance", "0.5", 0, 3600, "seconds between its looks at the strangers around"),
        number_parameter("wary", "8", 0, 1000, "cells within which an enemy scares it, and that it runs"),
        number_parameter("calm", "5", 0, 3600, "seconds that it hides after its last fright"),
        number_parameter("earshot", "3", 0, 1000, "cells that its gossip carries; 0 is no gossip"),
        number_parameter("gossip", "3", 0, 3600, "seconds between two pieces of gossip"),
        number_parameter("trust", "30", 0, 3600, "seconds by which gossip must be newer than what it saw"),
        number_parameter("talk", "4", 0, 3600, "seconds that it stays with someone who asks"),
        number_parameter("greet", "0", 0, 1000, "cells within which it greets a visitor unasked"),
    };

    using State = villager::State;
    using Settings = villager::Settings;
    using Memory = villager::Memory;

    // Each has a beat of its own, which spreads a crowd's looks over the ticks.
    static void start(Npc npc, const Settings& settings, Memory& memory) {
        settings.copy->is_sound = true;
        memory.habits = settings.routine.pick_habits(npc);
        memory.next_look = npc.tick() + draw_below(npc, BeatDraw, settings.glance);
    }

    // An intent stands until it is replaced, so between two looks most thinks have nothing to do.
    static State think(Npc npc, State state, const Settings& settings, Memory& memory) {
        const bool has_stopped = (state == State::Walk || state == State::Flee) && !npc.moving();
        if (npc.tick() < memory.next_look && npc.senses().happened == 0 && !has_stopped) {
            npc.sleep_until(memory.next_look);
            return state;
        }
        if (!memory.is_sound()) {
            throw std::runtime_error("its memory is damaged");
        }
        const Scene scene = look(npc, state, settings, memory);
        state = mind_danger(npc, state, scene, settings, memory);
        state = converse(npc, state, scene, settings, memory);
        if (is_afraid(state) || state == State::Talk) {
            if (npc.tick() < memory.wait_until) {
                return state;
            }
            npc.face_ahead();
            memory.period.reset();
        }
        return live(npc, state, settings, memory);
    }

private:
    static Scene look(Npc npc, State state, const Settings& settings, Memory& memory) {
        if (npc.tick() < memory.next_look) {
            return {};
        }
        memory.next_look = npc.tick() + settings.glance;
        if (state == State::Sleep) {
            memory.last_look = 0;
            return {};
        }
        const uint32_t last_look = std::exchange(memory.last_look, npc.tick());
        if (state == State::Flee && is_threatened(npc, settings)) {
            look_at_pursuer(npc, memory.recollection);
            return {};
        }
        return look_around(npc, memory.recollection, last_look, settings.greet);
    }
};

} // namespace
} // namespace villager

EBERTAN_PLUGIN("villager", EBERTAN_VERSION, villager::Villager);
