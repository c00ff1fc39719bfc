#include "world/acting.hpp"

#include "foundation/heading.hpp"
#include "world/senses.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

const Label* animation_of(const CharacterDefinition& character, const Behaviour& behaviour, uint32_t state) {
    for (const AnimationDefinition& animation : character.animations) {
        if (animation.state == behaviour.states()[state].text) {
            return &animation.name;
        }
    }
    return behaviour.animation(state);
}

void show_state(Scene& scene, NpcIndex npc, Mind& mind) {
    if (mind.intent.state != mind.shown_state) {
        const std::vector<Label>& states = mind.role->behaviour->states();
        scene.events.add(
            EBT_EVENT_STATE, scene.roster[npc],
            {.name = &states[mind.intent.state],
             .text = &states[mind.shown_state],
             .animation = animation_of(scene.roster.character(npc), *mind.role->behaviour, mind.intent.state)});
        mind.shown_state = mind.intent.state;
    }
}

// A follower that cannot see its target comes on until it can, or is beside it.
Destination beside(const Systems& systems, NpcIndex npc, NpcIndex target, float within) {
    const Roster& roster = systems.scene.roster;
    const Cell cell = roster[target].cell;
    const auto seen = systems.perception.enemies_seen(npc);
    const bool hidden = distance(roster[npc].cell, cell) <= within &&
                        std::find(seen.begin(), seen.end(), roster[target].handle) == seen.end() &&
                        !line_of_sight(systems.scene.terrain, roster.eye(npc), roster.eye(target));
    return {cell, hidden ? 0 : within, true};
}

void flee(Systems& systems, NpcIndex npc, NpcIndex target, uint32_t pace) {
    const Roster& roster = systems.scene.roster;
    std::array<Cell, most_listed + 1> threats;
    size_t count = 0;
    for (const ebt_npc handle : systems.perception.enemies_seen(npc)) {
        if (const NpcIndex enemy = roster.find_living(handle); enemy != nobody) {
            threats[count++] = roster[enemy].cell;
        }
    }
    if (target != nobody) {
        threats[count++] = roster[target].cell;
    }
    const Tasks::Progress* task = systems.tasks.current(npc);
    systems.walkers.flee(npc, {threats.data(), count},
                         task == nullptr ? std::nullopt : std::optional(task->cell), pace);
}

void move(Systems& systems, NpcIndex npc, const ebt_intent& intent, NpcIndex target) {
    Walkers& walkers = systems.walkers;
    if (intent.move != EBT_MOVE_STAND && walkers.finish_step(npc)) {
        return;
    }
    const Tasks::Progress* task = intent.move == EBT_MOVE_TASK ? systems.tasks.current(npc) : nullptr;
    if (intent.move == EBT_MOVE_TO) {
        walkers.walk(npc, {intent.goal, intent.distance}, intent.pace);
    } else if (intent.move == EBT_MOVE_FOLLOW && target != nobody) {
        walkers.walk(npc, beside(systems, npc, target, intent.distance), intent.pace);
    } else if (intent.move == EBT_MOVE_FLEE) {
        flee(systems, npc, target, intent.pace);
    } else if (task != nullptr) {
        const ebt_task_place* place = task->place();
        walkers.walk(npc, {task->cell, place == nullptr ? 0 : place->within, place == nullptr}, intent.pace);
    } else {
        walkers.stand(npc);
    }
}

std::optional<float> wanted_heading(const Systems& systems, NpcIndex npc, const ebt_intent& intent,
                                    NpcIndex target) {
    const Roster& roster = systems.scene.roster;
    const auto towards = [&](Cell cell) {
        return cell == roster[npc].cell ? std::nullopt : std::optional(heading_of(cell - roster[npc].cell));
    };
    if (intent.face != EBT_FACE_AHEAD) {
        return intent.face == EBT_FACE_CELL ? towards(intent.face_cell) : as_heading(intent.face_heading);
    }
    if (target != nobody && intent.move != EBT_MOVE_FLEE) {
        return towards(roster[target].cell);
    }
    const Tasks::Progress* task = intent.move == EBT_MOVE_TASK ? systems.tasks.current(npc) : nullptr;
    if (task != nullptr && task->waits_until != 0 && task->place()->has_heading != 0) {
        return as_heading(task->place()->heading);
    }
    return systems.walkers.heading(npc);
}

// Returns by how much.
float turn(Scene& scene, NpcIndex npc, std::optional<float> wanted) {
    const float heading = scene.roster[npc].heading;
    if (!wanted || *wanted == heading) {
        return 0;
    }
    const float most = scene.roster.character(npc).turn_rate / static_cast<float>(scene.now.tick_rate);
    scene.roster.face(npc, turned_towards(heading, *wanted, most));
    return turn_between(heading, scene.roster[npc].heading);
}

// Once a second, and not in the same tick for everyone. Only a whole second of quiet counts as rest.
void regain(Systems& systems, NpcIndex npc, const Mind& mind) {
    const Moment& now = systems.scene.now;
    Roster& roster = systems.scene.roster;
    if (now.due(now.tick_rate, npc) && roster.hp(npc) > 0) {
        roster.variables.regain(npc, now.tick - mind.busy_at >= now.tick_rate);
        systems.combat.harm.notice_if_dying(npc);
    }
}

} // namespace

void carry_out_intent(Systems& systems, NpcIndex npc, Mind& mind) {
    Scene& scene = systems.scene;
    // A character that nothing drives stands, and finishes what the game has had it cast.
    ebt_intent idle = first_intent(0);
    ebt_intent& intent = mind.is_driven() ? mind.intent : idle;
    show_state(scene, npc, mind);
    if (!mind.is_driven() || !mind.running) {
        scene.roster.news[npc].happened &=
            ~uint32_t{EBT_HAPPENED_MESSAGE | EBT_HAPPENED_STIMULUS}; // it has missed them
    }
    const NpcIndex target = keep_living_target(scene.roster, npc, intent);
    scene.roster.aim(npc, intent.target);

    const bool casting = systems.combat.act(npc, intent);
    intent.action = 0;
    intent.cancel = 0;

    move(systems, npc, intent, target);
    systems.tasks.act(npc, intent.move == EBT_MOVE_TASK ? systems.walkers.movement(npc)
                                                        : uint32_t{EBT_MOVEMENT_IDLE});
    mind.last_turn = turn(scene, npc, wanted_heading(systems, npc, intent, target));

    if (casting || systems.walkers.mid_step(npc)) {
        mind.busy_at = scene.now.tick;
    }
    regain(systems, npc, mind);
}

} // namespace ebertan::core
