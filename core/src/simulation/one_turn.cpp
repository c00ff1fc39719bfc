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
inline bool regain(Scene& scene, NpcIndex npc, bool resting) {
    if (scene.roster.hp(npc) <= 0) {
        return false;
    }
    scene.roster.variables.regain(npc, resting);
    return scene.roster.hp(npc) <= 0;
}

// One who is only held in place may still turn to cast.
bool is_stunned(const Body& body) {
    return body.is_blocked(EBT_BLOCKS_MOVE) && body.is_blocked(EBT_BLOCKS_CAST);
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
    const bool hidden =
        distance(roster[npc].cell, cell) <= within + (roster[npc].is_steered ? 1.5F : 0) &&
        ((!roster.is_flat() && !roster[npc].is_steered && roster.distance(npc, target) > within) ||
         (!perception_.lists(npc, target) && !perception_.has_line_to(npc, target)));
    return {cell, hidden ? 0 : within, true};
}

Wish Turns::flee(NpcIndex npc, NpcIndex target) const {
    const Roster& roster = scene_.roster;
    std::array<NpcIndex, most_listed + 1> threats;
    size_t count = 0;
    for (const ebt_npc handle : perception_.enemies_seen(npc)) {
        if (const NpcIndex enemy = roster.find_living(handle); enemy != nobody) {
            threats[count++] = enemy;
        }
    }
    if (target != nobody) {
        threats[count++] = target;
    }
    const Tasks::Progress* task = tasks_.current(npc);
    if (roster[npc].is_steered) {
        return steering_.flee(npc, {threats.data(), count},
                              task == nullptr ? std::nullopt : std::optional(tasks_.goal_of(*task)));
    }
    return walkers_.flee(npc, {threats.data(), count},
                         task == nullptr ? std::nullopt : std::optional(task->cell));
}

inline void Turns::set_pace(NpcIndex npc, const ebt_intent& intent) const {
    walkers_.set_pace(npc, intent);
    if (const Formations::Order* order = formations_.order_for(npc)) [[unlikely]] {
        walkers_.feet().walkers[npc].speed = order->speed;
    }
}

// As `plan_move`, for one who is steered.
Wish Turns::plan_course(NpcIndex npc, const ebt_intent& intent, NpcIndex target) const {
    const Space& space = scene_.space;
    set_pace(npc, intent);
    if (intent.move == EBT_MOVE_TO || intent.move == EBT_MOVE_TO_POINT) {
        return steering_.go(npc, {intent.move == EBT_MOVE_TO ? space.place_of(intent.goal)
                                                             : space.place_of(intent.goal_position),
                                  intent.distance});
    }
    if (intent.move == EBT_MOVE_FOLLOW && target != nobody) {
        return steering_.go(npc,
                            {scene_.roster.place(target), beside(npc, target, intent.distance).within, true});
    }
    if (intent.move == EBT_MOVE_FLEE) {
        return flee(npc, target);
    }
    if (const Tasks::Progress* task = intent.move == EBT_MOVE_TASK ? tasks_.current(npc) : nullptr) {
        const ebt_task_place* place = task->place();
        return steering_.go(npc,
                            {tasks_.goal_of(*task), place == nullptr ? 0 : place->within, place == nullptr});
    }
    if (const Formations::Order* order = formations_.order_to_follow(npc)) {
        return steering_.go(npc, order->aim);
    }
    steering_.stand(npc);
    return {};
}

inline Wish Turns::plan_move(NpcIndex npc, const ebt_intent& intent, NpcIndex target) const {
    if (scene_.roster[npc].is_blocked(EBT_BLOCKS_MOVE)) [[unlikely]] {
        scene_.roster[npc].is_steered ? steering_.stand(npc) : walkers_.stand(npc);
        return {};
    }
    if (scene_.roster[npc].is_steered) {
        return plan_course(npc, intent, target);
    }
    if (intent.move != EBT_MOVE_STAND && walkers_.finish_step(npc)) {
        return {};
    }
    if (intent.move != EBT_MOVE_STAND) {
        set_pace(npc, intent);
    }
    if (intent.move == EBT_MOVE_TO || intent.move == EBT_MOVE_TO_POINT) {
        return walkers_.walk(npc, {intent.goal, intent.distance});
    }
    if (intent.move == EBT_MOVE_FOLLOW && target != nobody) {
        return walkers_.walk(npc, beside(npc, target, intent.distance));
    }
    if (intent.move == EBT_MOVE_FLEE) {
        return flee(npc, target);
    }
    if (const Tasks::Progress* task = intent.move == EBT_MOVE_TASK ? tasks_.current(npc) : nullptr) {
        const ebt_task_place* place = task->place();
        return walkers_.walk(npc, {task->cell, place == nullptr ? 0 : place->within, place == nullptr});
    }
    if (const Formations::Order* order = formations_.order_to_follow(npc)) [[unlikely]] {
        return walkers_.walk(npc, {order->aim.goal.cell, 0, order->aim.moves});
    }
    walkers_.stand(npc);
    return {};
}

// How its walk to its task's place goes.
inline uint32_t Turns::task_movement(NpcIndex npc, const ebt_intent& intent) const {
    return intent.move == EBT_MOVE_TASK ? walkers_.movement(npc) : uint32_t{EBT_MOVEMENT_IDLE};
}

inline float Turns::wanted_heading(NpcIndex npc, const ebt_intent& intent, NpcIndex target) const {
    const Roster& roster = scene_.roster;
    const auto towards = [&](Cell cell) {
        return cell == roster[npc].cell ? no_heading : heading_of(cell - roster[npc].cell);
    };
    if (intent.face != EBT_FACE_AHEAD) {
        return intent.face == EBT_FACE_CELL ? towards(intent.face_cell) : as_heading(intent.face_heading);
    }
    if (target != nobody && intent.move != EBT_MOVE_FLEE) {
        const Point offset =
            roster[npc].is_steered ? level(roster.position(target) - roster.position(npc)) : Point{};
        return offset != Point{} ? heading_along(offset) : towards(roster[target].cell);
    }
    const Tasks::Progress* task = intent.move == EBT_MOVE_TASK ? tasks_.current(npc) : nullptr;
    if (task != nullptr && task->waits_until != 0 && task->place()->has_heading != 0) {
        return as_heading(task->place()->heading);
    }
    if (const Formations::Order* order = formations_.order_to_follow(npc);
        order != nullptr && walkers_.movement(npc) == EBT_MOVEMENT_ARRIVED) [[unlikely]] {
        return order->heading;
    }
    return walkers_.heading(npc);
}

inline void Turns::face(NpcIndex npc, Mind& mind, float wanted) const {
    const bool is_carried = scene_.roster[npc].is_carried; // and so turned by the game
    const float heading = is_carried ? steering_[npc].heading : scene_.roster[npc].heading;
    mind.last_turn = 0;
    if (wanted != no_heading && wanted != heading && !is_stunned(scene_.roster[npc])) {
        const float most = scene_.roster.character(npc).turn_rate / static_cast<float>(scene_.now.tick_rate);
        const float turned = turned_towards(heading, wanted, most);
        is_carried ? steering_.face(npc, turned) : scene_.roster.face(npc, turned);
        mind.last_turn = turn_between(heading, turned);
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
    if (walkers_.mid_step(npc) || (scene_.roster[npc].is_steered && steering_[npc].velocity != Point{})) {
        mind.busy_until = std::max(mind.busy_until, scene_.now.tick);
    }
}

bool Turns::plan_turn(NpcIndex npc, Mind& mind, Turn& left) const {
    Roster& roster = scene_.roster;
    if (!mind.is_driven() || !mind.running) {
        roster.news[npc].happened &=
            ~uint32_t{EBT_HAPPENED_MESSAGE | EBT_HAPPENED_STIMULUS}; // it has missed them
    }
    const bool would_sleep = roster.sleep[npc].until != 0;
    if (mind.role != nullptr &&
        (mind.suspended || would_sleep || mind.role->every > 1 || detail_[npc].think > 1)) {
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
    turn.is_drained = !turn.exerts() && regain(scene_, npc, scene_.now.tick > mind.busy_until);
    if (would_sleep) {
        review_sleep(turn, mind);
    }
    if (!turn.exerts() && !turn.shows_state && !turn.ends_task && !turn.is_drained) {
        return false;
    }
    left = turn;
    return true;
}

// A think would notice more than the news about a target, an enemy or a cast, so it has to stay awake for
// those.
void Turns::review_sleep(const Turn& turn, const Mind& mind) const {
    const NpcIndex npc = turn.npc;
    Roster& roster = scene_.roster;
    Sleep& sleep = roster.sleep[npc];
    if (!mind.is_driven() || mind.intent.target != 0 || !perception_.enemies_seen(npc).empty() || turn.casts ||
        combat_.is_engaged(npc) || walkers_.movement(npc) != sleep.movement) {
        sleep.end();
        return;
    }
    sleep.has_foes = perception_.last_seen(npc).enemy != 0 || roster.news[npc].hit_by != 0;
    sleep.is_still = mind.intent.move == EBT_MOVE_STAND && scene_.now.tick > mind.busy_until &&
                     mind.last_turn == 0 && tasks_.count(npc) == 0 && !roster[npc].is_steered &&
                     roster[npc].blocked == 0;
}

bool Turns::plan_still_turn(NpcIndex npc, Turn& left) const {
    Variables& variables = scene_.roster.variables;
    if (scene_.roster.sleep[npc].has_foes) {
        senses_.forget_the_dead(npc);
    }
    if (variables.is_settled(npc)) {
        return false;
    }
    if (!regain(scene_, npc, true)) {
        variables.note_if_settled(npc);
        return false;
    }
    left = {.npc = npc, .is_drained = true};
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
        minds_.motives.change_state(npc, mind.shown_state, scene_.now.tick);
    }
    if (turn.casts) {
        cast(npc, mind);
    }
    if (turn.moves() || turn.ends_task) {
        const NpcIndex target = scene_.roster.find_living(intent_of(mind).target);
        take_steps(npc, turn.wish, intent_of(mind), target);
        end_turn(npc, mind, target);
    }
    if (turn.exerts() ? regain(scene_, npc, scene_.now.tick > mind.busy_until) : turn.is_drained) {
        combat_.harm.notice_if_dying(npc);
    }
}

} // namespace ebertan::core
