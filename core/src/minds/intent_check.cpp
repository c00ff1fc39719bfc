#include "minds/intent_check.hpp"

#include "foundation/spelling.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

enum class Nonsense : uint8_t { State, Goal, Distance, Target, Scale, Action, Facing, Speed };

class Check {
public:
    Check(Scene& scene, const Combat& combat, NpcIndex npc, Mind& mind, const ebt_intent& written,
          Outbox& outbox)
        : scene_(scene), combat_(combat), outbox_(outbox), npc_(npc), mind_(mind), standing_(mind.intent),
          written_(written) {}

    void state() {
        const size_t states = mind_.role->behaviour->states().size();
        if (written_.state < states) {
            standing_.state = written_.state;
        } else {
            refuse(Nonsense::State,
                   [&] { return fmt::format("state {} is not one of its {} states", written_.state, states); });
        }
    }

    void movement() {
        const Space& space = scene_.space;
        if (written_.move == EBT_MOVE_TO && !space.contains(written_.goal)) {
            refuse(Nonsense::Goal, [&] { return space.outside("goal", written_.goal); });
            return;
        }
        const std::optional<Cell> goal =
            written_.move == EBT_MOVE_TO_POINT ? space.cell_under(written_.goal_position) : written_.goal;
        if (!goal) {
            refuse(Nonsense::Goal, [&] { return space.outside("goal", written_.goal_position); });
            return;
        }
        if (std::isnan(written_.distance) || written_.distance < 0) {
            refuse(Nonsense::Distance,
                   [&] { return fmt::format("the distance is {}, not 0 or more", written_.distance); });
            return;
        }
        // A move or a pace that we do not know may come from a newer plugin, and is ignored.
        if (written_.move <= EBT_MOVE_FORMATION) {
            standing_.move = written_.move;
            standing_.goal = *goal;
            standing_.goal_position = written_.goal_position;
            standing_.distance = written_.distance;
        }
        if (written_.pace <= EBT_PACE_RUN) {
            standing_.pace = written_.pace;
        }
    }

    void speed() {
        if (written_.speed >= 0 && written_.speed <= highest_speed) {
            standing_.speed = written_.speed;
        } else {
            refuse(Nonsense::Speed, [&] {
                return fmt::format("the speed is {}, not from 0 to {}", written_.speed, highest_speed);
            });
        }
    }

    void facing() {
        const Space& space = scene_.space;
        if (written_.face == EBT_FACE_HEADING && !std::isfinite(written_.face_heading)) {
            refuse(Nonsense::Facing, [&] { return fmt::format("the heading is {}", written_.face_heading); });
        } else if (written_.face == EBT_FACE_CELL && !space.contains(written_.face_cell)) {
            refuse(Nonsense::Facing, [&] { return space.outside("cell to face", written_.face_cell); });
        } else if (written_.face <= EBT_FACE_CELL) {
            standing_.face = written_.face;
            standing_.face_heading = written_.face_heading;
            standing_.face_cell = written_.face_cell;
        }
    }

    // Returns whether the target names someone, or is none.
    bool target() {
        if (written_.target == standing_.target || written_.target == 0 ||
            scene_.roster.find(written_.target) != nobody) {
            standing_.target = written_.target;
            return true;
        }
        refuse(Nonsense::Target,
               [&] { return fmt::format("the target {} is a stale handle, or none at all", written_.target); });
        return false;
    }

    void scales() {
        if (is_valid_scale(written_.damage_scale) && is_valid_scale(written_.healing_scale)) {
            standing_.damage_scale = written_.damage_scale;
            standing_.healing_scale = written_.healing_scale;
            return;
        }
        refuse(Nonsense::Scale, [&] {
            return fmt::format("the damage and healing scales are {} and {}, not from 0 to 10",
                               written_.damage_scale, written_.healing_scale);
        });
    }

    void action(bool target_is_sound) {
        standing_.cancel = written_.cancel;
        if (written_.action == 0) {
            return;
        }
        const ActionSet& actions = combat_.actions(npc_);
        const Action* action = actions.find(written_.action);
        if (action == nullptr) {
            refuse(Nonsense::Action, [&] {
                const NameTable& names = combat_.action_names;
                return written_.action < names.size()
                           ? unknown_name("action", names[written_.action].text, actions.names())
                           : fmt::format("unknown action id {}", written_.action);
            });
        }
        // An attack meant for a target that is not there must not fall on someone else.
        const bool misaimed = action != nullptr && action->needs_target() &&
                              (!target_is_sound || (standing_.target != 0 &&
                                                    scene_.roster.find_living(standing_.target) == nobody));
        standing_.action = misaimed ? 0 : written_.action;
    }

private:
    template <class Describe>
    void refuse(Nonsense kind, Describe describe) {
        scene_.roster.news[npc_].happened |= EBT_HAPPENED_REFUSED;
        const auto bit = static_cast<uint8_t>(1U << static_cast<unsigned>(kind));
        if ((mind_.nonsense_told & bit) == 0) {
            mind_.nonsense_told |= bit;
            outbox_.add(npc_, Remark{EBT_EVENT_REFUSED, describe()});
        }
    }

    Scene& scene_;
    const Combat& combat_;
    Outbox& outbox_;
    NpcIndex npc_;
    Mind& mind_;
    ebt_intent& standing_;
    const ebt_intent& written_;
};

} // namespace

void check_intent(Scene& scene, const Combat& combat, NpcIndex npc, Mind& mind, const ebt_intent& written,
                  Outbox& outbox) {
    Check check(scene, combat, npc, mind, written, outbox);
    check.state();
    check.movement();
    check.speed();
    check.facing();
    check.scales();
    check.action(check.target());
}

} // namespace ebertan::core
