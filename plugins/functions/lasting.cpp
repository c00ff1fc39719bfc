// The shipped lasting actions.
//
// Each writes its order into the intent at every run, as something else may have written there since. It takes
// the order back when it ends, and when it is halted, unless another has taken its place.
#include "functions/basics.hpp"
#include "functions/going.hpp"
#include "functions/groups.hpp"
#include "functions/named_ids.hpp"

#include <ebertan/plugin/lasting.hpp>

namespace ebertan::functions {
namespace {

// Every member of a squad runs it, so that whoever comes to lead goes on to the place.
struct MarchTo {
    void start(Npc npc, Point /*place*/) { settled_at = npc.tick() + 2; }

    Outcome run(Npc npc, Point place) {
        const std::optional<ebt_squad> squad = npc.squad();
        if (!squad) {
            return way.run(npc, place);
        }
        if (squad->rank != 0) {
            npc.keep_formation();
            way = {};
            is_there = is_near(npc, squad->members[0], place);
        } else if (!is_there || !has_led || !are_one(place, led_to)) {
            const Outcome outcome = way.run(npc, place);
            if (outcome == Outcome::Failure) {
                return outcome;
            }
            is_there = outcome == Outcome::Success;
            led_to = place;
        }
        has_led = squad->rank == 0;
        const bool is_over = is_there && squad->formed != 0 && npc.tick() >= settled_at;
        return is_over ? stand_after(npc, Outcome::Success) : Outcome::Running;
    }

    void halt(Npc npc) const {
        if (npc.intent().move == EBT_MOVE_FORMATION) {
            npc.stand();
        } else {
            way.halt(npc);
        }
    }

    // As near as a leader comes to a place that is taken.
    static bool is_near(Npc npc, ebt_npc leader, Point place) {
        const std::optional<ebt_sighting> found = npc.inspect(leader);
        const float near = 3 * npc.host()->cell_size(npc.host());
        return found && std::abs(found->position.x - place.x) <= near &&
               std::abs(found->position.z - place.z) <= near;
    }

    GoTo<Pace::Walk> way;
    Point led_to{};
    uint32_t settled_at = 0; // a tick, before which the squad may seem formed for not having set out
    bool is_there = false;   // the leader
    bool has_led = false;
};

struct Follow {
    Outcome run(Npc npc, ebt_npc other, double distance) {
        const std::optional<ebt_sighting> found = npc.inspect(other);
        if (!found) {
            return stand_after(npc, Outcome::Failure);
        }
        const uint32_t movement = order.movement(npc, holds(npc) && other == followed);
        followed = other;
        within = static_cast<float>(std::clamp(distance, 0.0, basics::farthest));
        npc.approach(followed, within);
        if (found->distance <= within ||
            movement == EBT_MOVEMENT_ARRIVED) { // it can come no nearer than beside
            return stand_after(npc, Outcome::Success);
        }
        return movement == EBT_MOVEMENT_NO_PATH ? stand_after(npc, Outcome::Failure) : Outcome::Running;
    }

    // The host clears a target that has died.
    void halt(Npc npc) const {
        const ebt_intent& intent = npc.intent();
        if (intent.move == EBT_MOVE_FOLLOW && intent.distance == within &&
            (intent.target == followed || intent.target == 0)) {
            npc.stand();
        }
    }

    [[nodiscard]] bool holds(Npc npc) const {
        return npc.intent().move == EBT_MOVE_FOLLOW && npc.intent().target == followed;
    }

    ebt_npc followed = 0;
    float within = 0;
    Order order;
};

struct Flee {
    static Outcome run(Npc npc) {
        if (!npc.sees_enemy()) {
            return stand_after(npc, Outcome::Success);
        }
        npc.flee();
        return Outcome::Running;
    }

    static void halt(Npc npc) {
        if (npc.intent().move == EBT_MOVE_FLEE) {
            npc.stand();
        }
    }
};

// It asks only when the NPC is free to cast, so that the answer in the next senses is to its own request.
struct Cast {
    enum class Stage : uint8_t { Waiting, Asked, UnderWay };

    Outcome run(Npc npc, const char* name) {
        if (stage == Stage::Asked && asked_at == npc.tick()) {
            return Outcome::Running;
        }
        const ebt_senses& senses = npc.senses();
        if (stage != Stage::Waiting && npc.happened(EBT_HAPPENED_INTERRUPTED)) {
            return Outcome::Failure;
        }
        if (stage == Stage::Asked) {
            if (senses.cast > EBT_CAST_BUSY) {
                return Outcome::Failure;
            }
            // Something else may have asked for another action in its place.
            const bool has_begun = senses.casting == action || (senses.cast == EBT_CAST_OK && !npc.casting());
            stage = has_begun ? Stage::UnderWay : Stage::Waiting;
        }
        if (stage == Stage::UnderWay) {
            return senses.casting == action ? Outcome::Running : Outcome::Success;
        }
        return ask(npc, action_named(npc.host(), name));
    }

    // An action that has begun cannot be taken back.
    void halt(Npc npc) const {
        if (stage == Stage::Asked && asked_at == npc.tick() && npc.intent().action == action) {
            npc.cast(0);
        }
    }

    Outcome ask(Npc npc, ebt_action wanted) {
        if (npc.casting() || npc.intent().action != 0) {
            return Outcome::Running;
        }
        if (!npc.can_cast(wanted)) {
            return Outcome::Failure;
        }
        npc.cast(wanted);
        action = wanted;
        asked_at = npc.tick();
        stage = Stage::Asked;
        return Outcome::Running;
    }

    ebt_action action = 0;
    uint32_t asked_at = 0;
    Stage stage = Stage::Waiting;
};

struct Wait {
    void start(Npc npc, double seconds) { until = npc.tick_after(seconds); }
    [[nodiscard]] Outcome run(Npc npc) const {
        return npc.tick() < until ? Outcome::Running : Outcome::Success;
    }

    uint32_t until = 0; // machines and trees read it, to let the NPC sleep so long
};

// In degrees, and within a tenth of one. It uses no libm function, as those differ by platform.
double heading_towards(double east, double north) {
    const double across = std::abs(east);
    const double along = std::abs(north);
    const double slope = std::min(across, along) / std::max(across, along);
    const double in_octant = slope * (45 + ((1 - slope) * (14.02 + (3.8 * slope))));
    const double in_quadrant = across <= along ? in_octant : 90 - in_octant;
    const double in_half = north >= 0 ? in_quadrant : 180 - in_quadrant;
    return east >= 0 ? in_half : 360 - in_half;
}

struct Face {
    Outcome run(Npc npc, Cell place) {
        const bool is_off_the_map = is_given && !holds(npc) && npc.happened(EBT_HAPPENED_REFUSED);
        if (is_off_the_map || faces(npc, place)) {
            npc.face_ahead();
            return is_off_the_map ? Outcome::Failure : Outcome::Success;
        }
        npc.face(faced = place);
        is_given = true;
        return Outcome::Running;
    }

    void halt(Npc npc) const {
        if (holds(npc)) {
            npc.face_ahead();
        }
    }

    static bool faces(Npc npc, Cell place) {
        constexpr double near_enough = 1; // degrees
        if (are_one(place, npc.cell())) {
            return true;
        }
        const double wanted = heading_towards(static_cast<double>(place.x) - npc.cell().x,
                                              static_cast<double>(npc.cell().z) - place.z);
        const double apart = std::abs(wanted - npc.senses().heading);
        return std::min(apart, 360 - apart) <= near_enough;
    }

    [[nodiscard]] bool holds(Npc npc) const {
        return npc.intent().face == EBT_FACE_CELL && are_one(npc.intent().face_cell, faced);
    }

    Cell faced{};
    bool is_given = false;
};

template <class Action, class... Names>
const ebt_function* shipped(const char* name, const char* help, Names... argument_names) {
    static ebt_function kept;
    kept = *lasting<Action>(name, help, argument_names...);
    kept.data = basics::mark();
    return &kept;
}

} // namespace

Group lasting_actions() {
    return {
        shipped<GoTo<Pace::Walk>>("WalkTo", "Walks to a place or a point. Fails if there is no path", "place"),
        shipped<GoTo<Pace::Run>>("RunTo", "Runs to a place or a point. Fails if there is no path", "place"),
        shipped<MarchTo>("MarchTo",
                         "Moves the squad to a place in formation. Fails for the leader if there is no path",
                         "place"),
        shipped<Follow>(
            "Follow",
            "Targets an NPC and runs to within `distance` of it. Fails if it is gone or there is no path",
            "npc", "distance"),
        shipped<Flee>("Flee", "Runs away until no enemy is in sight"),
        shipped<Cast>("Cast",
                      "Performs an action to its end. Fails if the action cannot start or is interrupted",
                      "action"),
        shipped<Wait>("Wait", "Waits for `seconds` of game time", "seconds"),
        shipped<Face>("Face", "Turns towards a place", "place"),
    };
}

} // namespace ebertan::functions
