// What one NPC's turn is made of.
#include "foundation/heading.hpp"
#include "simulation/turns.hpp"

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

// Returns whether it has lost its last hp.
bool regain(Scene& scene, NpcIndex npc, const Mind& mind) {
    if (scene.roster.hp(npc) <= 0) {
        return false;
    }
    scene.roster.variables.regain(npc, scene.now, scene.now.tick > mind.busy_until);
    return scene.roster.hp(npc) <= 0;
}

// A character that nothing drives stands, and finishes what the game has had it cast.
const ebt_intent& intent_of(const Mind& mind) {
    static constexpr ebt_intent idle = first_intent(0);
    return mind.is_driven() ? mind.intent : idle;
}

} // namespace

// A follower that cannot see its target comes on until it can, or is beside it.
inline Destination Turns::beside(NpcIndex npc, NpcIndex target, float within) const {
    const Roster& roster = scene_.roster;
    const Cell cell = roster[target].cell;
    const auto seen = perception_.enemies_seen(npc);
    const bool hidden = distance(roster[npc].cell, cell) <= within &&
                        std::find(seen.begin(), seen.end(), roster[target].handle) == seen.end() &&
                        !line_of_sight(scene_.terrain, roster.eye(npc), roster.eye(target));
    return {cell, hidden ? 0 : within, true};
}

Wish Turns::flee(NpcIndex npc, NpcIndex target, uint32_t pace) const {
    const Roster& roster = scene_.roster;
    std::array<Cell, most_listed + 1> threats;
    size_t count = 0;
    for (const ebt_npc handle : perception_.enemies_seen(npc)) {
        if (const NpcIndex enemy = roster.find_living(handle); enemy != nobody) {
            threats[count++] = roster[enemy].cell;
        }
    }
    if (target != nobody) {
        threats[count++] = roster[target].cell;
    }
    const Tasks::Progress* task = tasks_.current(npc);
    return walkers_.flee(npc, {threats.data(), count},
                         task == nullptr ? std::nullopt : std::optional(task->cell), pace);
}

inline Wish Turns::plan_move(NpcIndex npc, const ebt_intent& intent, NpcIndex target) const {
    if (intent.move != EBT_MOVE_STAND && walkers_.finish_step(npc)) {
        return {};
    }
    if (intent.move == EBT_MOVE_TO) {
        return walkers_.walk(npc, {intent.goal, intent.distance}, intent.pace);
    }
    if (intent.move == EBT_MOVE_FOLLOW && target != nobody) {
        return walkers_.walk(npc, beside(npc, target, intent.distance), intent.pace);
    }
    if (intent.move == EBT_MOVE_FLEE) {
        return flee(npc, target, intent.pace);
    }
    if (const Tasks::Progress* task = intent.move == EBT_MOVE_TASK ? tasks_.current(npc) : nullptr) {
        const ebt_task_place* place = task->place();
        return walkers_.walk(npc, {task->cell, place == nullptr ? 0 : place->within, place == nullptr},
                             intent.pace);
    }
    walkers_.stand(npc);
    return {};
}

// How its walk to its task's place goes.
inline uint32_t Turns::task_movement(NpcIndex npc, const ebt_intent& intent) const {
    return intent.move == EBT_MOVE_TASK ? walkers_.movement(npc) : uint32_t{EBT_MOVEMENT_IDLE};
}

inline std::optional<float> Turns::wanted_heading(NpcIndex npc, const ebt_intent& intent,
                                                  NpcIndex target) const {
    const Roster& roster = scene_.roster;
    const auto towards = [&](Cell cell) {
        return cell == roster[npc].cell ? std::nullopt : std::optional(heading_of(cell - roster[npc].cell));
    };
    if (intent.face != EBT_FACE_AHEAD) {
        return intent.face == EBT_FACE_CELL ? towards(intent.face_cell) : as_heading(intent.face_heading);
    }
    if (target != nobody && intent.move != EBT_MOVE_FLEE) {
        return towards(roster[target].cell);
    }
    const Tasks::Progress* task = intent.move == EBT_MOVE_TASK ? tasks_.current(npc) : nullptr;
    if (task != nullptr && task->waits_until != 0 && task->place()->has_heading != 0) {
        return as_heading(task->place()->heading);
    }
    return walkers_.heading(npc);
}

inline void Turns::face(NpcIndex npc, Mind& mind, std::optional<float> wanted) const {
    const float heading = scene_.roster[npc].heading;
    mind.last_turn = 0;
    if (wanted && *wanted != heading) {
        const float most = scene_.roster.character(npc).turn_rate / static_cast<float>(scene_.now.tick_rate);
        scene_.roster.face(npc, turned_towards(heading, *wanted, most));
        mind.last_turn = turn_between(heading, scene_.roster[npc].heading);
    }
}

inline void Turns::cast(NpcIndex npc, Mind& mind) const {
    if (combat_.act(npc, intent_of(mind))) {
        mind.busy_until = std::max(mind.busy_until, scene_.now.tick);
    }
    if (mind.is_driven()) {
        mind.intent.action = 0;
        mind.intent.cancel = 0;
    }
}

// Once it has moved, or will not.
inline void Turns::end_turn(NpcIndex npc, Mind& mind, NpcIndex target) const {
    const ebt_intent& intent = intent_of(mind);
    tasks_.act(npc, task_movement(npc, intent));
    face(npc, mind, wanted_heading(npc, intent, target));
    if (walkers_.mid_step(npc)) {
        mind.busy_until = std::max(mind.busy_until, scene_.now.tick);
    }
}

bool Turns::plan_turn(NpcIndex npc, Mind& mind, Turn& left) const {
    Roster& roster = scene_.roster;
    if (!mind.is_driven() || !mind.running) {
        roster.news[npc].happened &=
            ~uint32_t{EBT_HAPPENED_MESSAGE | EBT_HAPPENED_STIMULUS}; // it has missed them
    }
    if (mind.role != nullptr && (mind.suspended || mind.role->every > 1 || detail_[npc].think > 1)) {
        senses_.forget_the_dead(npc);
    }
    const NpcIndex target = mind.is_driven() ? keep_living_target(roster, npc, mind.intent) : nobody;
    const ebt_intent& intent = intent_of(mind);
    roster.aim(npc, intent.target);

    const bool casts = combat_.is_due(npc, intent);
    if (!casts) {
        cast(npc, mind);
    }
    Turn turn{npc, plan_move(npc, intent, target), mind.intent.state != mind.shown_state, casts, false, false};
    turn.ends_task = !turn.moves() && tasks_.is_due(npc, task_movement(npc, intent));
    if (!turn.moves() && !turn.ends_task) {
        end_turn(npc, mind, target);
    }
    turn.is_drained = !turn.exerts() && regain(scene_, npc, mind);
    if (!turn.exerts() && !turn.shows_state && !turn.ends_task && !turn.is_drained) {
        return false;
    }
    left = turn;
    return true;
}

// One who is quick enough takes several in a tick.
inline void Turns::take_steps(NpcIndex npc, Wish wish, const ebt_intent& intent, NpcIndex target) const {
    for (;;) {
        const Cell before = scene_.roster[npc].cell;
        walkers_.grant(npc, wish);
        if (walkers_.mid_step(npc) || scene_.roster[npc].cell == before) {
            return;
        }
        wish = plan_move(npc, intent, target);
        walkers_.join_queue(npc, wish);
    }
}

void Turns::take_turn(const Turn& turn, Mind& mind) const {
    const NpcIndex npc = turn.npc;
    if (turn.shows_state) {
        show_state(scene_, npc, mind);
    }
    if (turn.casts) {
        cast(npc, mind);
    }
    if (turn.moves() || turn.ends_task) {
        const NpcIndex target = scene_.roster.find_living(intent_of(mind).target);
        take_steps(npc, turn.wish, intent_of(mind), target);
        end_turn(npc, mind, target);
    }
    if (turn.exerts() ? regain(scene_, npc, mind) : turn.is_drained) {
        combat_.harm.notice_if_dying(npc);
    }
}

} // namespace ebertan::core
