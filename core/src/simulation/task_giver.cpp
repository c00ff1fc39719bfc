#include "simulation/task_giver.hpp"

#include "assembly/guarded_call.hpp"

#include <fmt/format.h>

namespace ebertan::core {

void TaskGiver::welcome_back(ebt_npc npc) const {
    for (Story::Thread& thread : story_.threads()) {
        thread.wants_tasks = thread.wants_tasks || thread.hero == npc;
    }
}

void TaskGiver::forgive() {
    for (Story::Thread& thread : story_.threads()) {
        thread.wants_tasks = thread.wants_tasks || has_faulted_;
    }
    has_faulted_ = false;
}

void TaskGiver::serve() {
    if (story_.has_ended() || has_faulted_) {
        return;
    }
    for (Story::Thread& thread : story_.threads()) {
        const bool is_new = std::exchange(thread.wants_tasks, false);
        const NpcIndex hero = scene_.roster.find_living(thread.hero);
        if (script_ != nullptr) {
            if (is_new && !has_faulted_ && (thread.hero == 0 || hero != nobody)) {
                run_script(thread);
            }
        } else if (hero != nobody) {
            // A hero may have stopped short of a crowded place, or an object may have walked away.
            const Moment& now = scene_.now;
            if (is_new || (tasks_.count(hero) == 0 && now.due(5 * now.tick_rate, 0))) {
                give_goals(thread);
            }
        }
    }
}

void TaskGiver::run_script(const Story::Thread& thread) {
    const std::vector<ebt_goal> goals = story_.goals(thread);
    ebt_story_turn turn{
        .size = sizeof(ebt_story_turn),
        .tick = scene_.now.tick,
        .host = &host_,
        .director = &Host::director(),
        .state = story_.state_at(thread.state).name.c_str(),
        .previous = thread.previous ? story_.state_at(*thread.previous).name.c_str() : "",
        .hero = thread.hero,
        .any_order = story_.state_at(thread.state).ordered ? 0U : 1U,
        .goals = goals.data(),
        .goal_count = static_cast<uint32_t>(goals.size()),
        .goal_stride = sizeof(ebt_goal),
    };
    const auto enter = [&]() -> Failure {
        const Failure failure =
            guarded_call(script_->name, [&] { return script_->enter(script_->data, &turn); });
        return failure && turn.failure != nullptr ? turn.failure : failure;
    };
    if (const Failure failure =
            director_.let_direct(is_the_games_, Deeds::Of::Story, thread.hero, script_->name, enter)) {
        const std::string& message = *failure;
        has_faulted_ = true;
        scene_.events.add_text(EBT_EVENT_FAULT, no_body, message);
        log_.write(EBT_LOG_ERROR,
                   fmt::format("tick {}: the task script faulted: {}", scene_.now.tick, message));
    }
}

// In any order, the places make one task, so that they are visited by a short route.
void TaskGiver::give_goals(const Story::Thread& thread) const {
    const NpcIndex hero = index_in(thread.hero);
    const bool ordered = story_.state_at(thread.state).ordered;
    std::vector<ebt_task_place> route;
    if (thread.previous) {
        tasks_.cancel_all(hero);
    }
    for (const ebt_goal& goal : story_.goals(thread)) {
        const ebt_task_place place{.size = sizeof(ebt_task_place),
                                   .cell = goal.cell,
                                   .within = goal.radius,
                                   .has_position = goal.has_position != 0 ? 1U : 0U,
                                   .position = goal.has_position != 0 ? goal.position : Point{}};
        const std::string_view event = goal.event;
        if (event == "kill" && goal.npc != 0) {
            tasks_.give(hero, std::make_shared<const Task>(ebt_task{.kind = goal.event, .target = goal.npc},
                                                           std::vector<ebt_task_place>()));
        } else if (ordered || event != "arrive") {
            tasks_.give(hero, std::make_shared<const Task>(ebt_task{.kind = goal.event}, std::vector{place}));
        } else {
            route.push_back(place);
        }
    }
    if (!route.empty()) {
        tasks_.give(hero, std::make_shared<const Task>(ebt_task{.any_order = 1, .kind = "arrive"}, route));
    }
}

} // namespace ebertan::core
