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
    const std::vector<Label>& states = mind.role->behaviour->states();
    scene.events.add(
        EBT_EVENT_STATE, scene.roster[npc],
        {.name = &states[mind.intent.state],
         .text = &states[mind.shown_state],
         .animation = animation_of(scene.roster.character(npc), *mind.role->behaviour, mind.intent.state)});
    mind.shown_state = mind.intent.state;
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

Wish flee(Systems& systems, NpcIndex npc, NpcIndex target, uint32_t pace) {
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
    return systems.walkers.flee(npc, {threats.data(), count},
                                task == nullptr ? std::nullopt : std::optional(task->cell), pace);
}

Wish plan_move(Systems& systems, NpcIndex npc, const ebt_intent& intent, NpcIndex target) {
    Walkers& walkers = systems.walkers;
    if (intent.move != EBT_MOVE_STAND && walkers.finish_step(npc)) {
        return {};
    }
    if (intent.move == EBT_MOVE_TO) {
        return walkers.walk(npc, {intent.goal, intent.distance}, intent.pace);
    }
    if (intent.move == EBT_MOVE_FOLLOW && target != nobody) {
        return walkers.walk(npc, beside(systems, npc, target, intent.distance), intent.pace);
    }
    if (intent.move == EBT_MOVE_FLEE) {
        return flee(systems, npc, target, intent.pace);
    }
    if (const Tasks::Progress* task = intent.move == EBT_MOVE_TASK ? systems.tasks.current(npc) : nullptr) {
        const ebt_task_place* place = task->place();
        return walkers.walk(npc, {task->cell, place == nullptr ? 0 : place->within, place == nullptr},
                            intent.pace);
    }
    walkers.stand(npc);
    return {};
}

// How its walk to its task's place goes.
uint32_t task_movement(const Systems& systems, NpcIndex npc, const ebt_intent& intent) {
    return intent.move == EBT_MOVE_TASK ? systems.walkers.movement(npc) : uint32_t{EBT_MOVEMENT_IDLE};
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

void face(Systems& systems, NpcIndex npc, Mind& mind, std::optional<float> wanted) {
    Scene& scene = systems.scene;
    const float heading = scene.roster[npc].heading;
    mind.last_turn = 0;
    if (wanted && *wanted != heading) {
        const float most = scene.roster.character(npc).turn_rate / static_cast<float>(scene.now.tick_rate);
        scene.roster.face(npc, turned_towards(heading, *wanted, most));
        mind.last_turn = turn_between(heading, scene.roster[npc].heading);
    }
}

// Once a second, and not in the same tick for everyone. Only a whole second of quiet counts as rest. Returns
// whether it has lost its last hp.
bool regain(Scene& scene, NpcIndex npc, const Mind& mind) {
    const Moment& now = scene.now;
    if (!now.due(now.tick_rate, npc) || scene.roster.hp(npc) <= 0) {
        return false;
    }
    scene.roster.variables.regain(npc, now.tick - mind.busy_at >= now.tick_rate);
    return scene.roster.hp(npc) <= 0;
}

// A character that nothing drives stands, and finishes what the game has had it cast.
const ebt_intent& intent_of(const Mind& mind) {
    static constexpr ebt_intent idle = first_intent(0);
    return mind.is_driven() ? mind.intent : idle;
}

void cast(Systems& systems, NpcIndex npc, Mind& mind) {
    if (systems.combat.act(npc, intent_of(mind))) {
        mind.busy_at = systems.scene.now.tick;
    }
    if (mind.is_driven()) {
        mind.intent.action = 0;
        mind.intent.cancel = 0;
    }
}

// Once it has moved, or will not.
void end_turn(Systems& systems, NpcIndex npc, Mind& mind, NpcIndex target) {
    const ebt_intent& intent = intent_of(mind);
    systems.tasks.act(npc, task_movement(systems, npc, intent));
    face(systems, npc, mind, wanted_heading(systems, npc, intent, target));
    if (systems.walkers.mid_step(npc)) {
        mind.busy_at = systems.scene.now.tick;
    }
}

} // namespace

bool plan_turn(Systems& systems, NpcIndex npc, Mind& mind, Turn& left) {
    Roster& roster = systems.scene.roster;
    if (!mind.is_driven() || !mind.running) {
        roster.news[npc].happened &=
            ~uint32_t{EBT_HAPPENED_MESSAGE | EBT_HAPPENED_STIMULUS}; // it has missed them
    }
    if (mind.role != nullptr && (mind.suspended || mind.role->every > 1 || systems.detail[npc].think > 1)) {
        forget_the_dead(systems, npc);
    }
    const NpcIndex target = mind.is_driven() ? keep_living_target(roster, npc, mind.intent) : nobody;
    const ebt_intent& intent = intent_of(mind);
    roster.aim(npc, intent.target);

    const bool casts = systems.combat.is_due(npc, intent);
    if (!casts) {
        cast(systems, npc, mind);
    }
    Turn turn{
        npc,  plan_move(systems, npc, intent, target), mind.intent.state != mind.shown_state, casts, false,
        false};
    turn.ends_task = !turn.moves() && systems.tasks.is_due(npc, task_movement(systems, npc, intent));
    if (!turn.moves() && !turn.ends_task) {
        end_turn(systems, npc, mind, target);
    }
    turn.is_drained = !turn.exerts() && regain(systems.scene, npc, mind);
    if (!turn.exerts() && !turn.shows_state && !turn.ends_task && !turn.is_drained) {
        return false;
    }
    left = turn;
    return true;
}

void take_turn(Systems& systems, const Turn& turn, Mind& mind) {
    const NpcIndex npc = turn.npc;
    if (turn.shows_state) {
        show_state(systems.scene, npc, mind);
    }
    if (turn.casts) {
        cast(systems, npc, mind);
    }
    if (turn.moves() || turn.ends_task) {
        systems.walkers.grant(npc, turn.wish);
        end_turn(systems, npc, mind, systems.scene.roster.find_living(intent_of(mind).target));
    }
    if (turn.exerts() ? regain(systems.scene, npc, mind) : turn.is_drained) {
        systems.combat.harm.notice_if_dying(npc);
    }
}

} // namespace ebertan::core
