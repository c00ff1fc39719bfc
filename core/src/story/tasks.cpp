#include "story/tasks.hpp"

#include "story/short_route.hpp"

#include <algorithm>
#include <numeric>

namespace ebertan::core {

void Tasks::give(NpcIndex npc, std::shared_ptr<const Task> task, uint32_t how) {
    if (how == EBT_GIVE_INSTEAD) {
        cancel_all(npc);
    }
    if (!queues_[npc]) {
        queues_[npc] = std::make_unique<Queue>();
    }
    Queue& queue = *queues_[npc];
    queue.insert(how == EBT_GIVE_FIRST ? queue.begin() : queue.end(), {std::move(task)});
    given_.push_back(npc);
}

void Tasks::finish(NpcIndex npc) {
    if (current(npc) != nullptr) {
        end(npc, done_);
    }
}

void Tasks::cancel_all(NpcIndex npc) {
    if (!queues_[npc]) {
        return;
    }
    for (const Progress& progress : *queues_[npc]) {
        if (progress.serial != 0) {
            announce(npc, progress, cancelled_);
        }
    }
    drop_all(npc);
}

void Tasks::start_given() {
    for (const NpcIndex npc : given_) {
        if (queues_[npc] && current(npc) == nullptr) {
            take_up_first(npc);
        }
    }
    given_.clear();
}

// Starts it, or goes on with it after a sub-goal.
void Tasks::take_up_first(NpcIndex npc) {
    Progress& progress = queues_[npc]->front();
    scene_.roster.news[npc].happened |= EBT_HAPPENED_NEW_TASK;
    if (progress.serial != 0) {
        aim(progress);
        return;
    }
    const float seconds = progress.task->record.seconds;
    progress.serial = ++last_serial_;
    progress.deadline = seconds > 0 ? scene_.now.tick + scene_.now.ticks_in(seconds) : 0;
    progress.cell = scene_.roster[npc].cell;
    plan_round(npc);
    aim(progress);
    announce(npc, progress, started_);
}

void Tasks::plan_round(NpcIndex npc) {
    Progress& progress = queues_[npc]->front();
    const Task& task = *progress.task;
    if (task.record.any_order != 0) {
        progress.to_visit = short_route(scene_.roster[npc].cell, task.places);
    } else {
        progress.to_visit.resize(task.places.size());
        std::iota(progress.to_visit.begin(), progress.to_visit.end(), 0);
    }
    std::reverse(progress.to_visit.begin(), progress.to_visit.end());
}

void Tasks::aim(Progress& progress) const {
    if (const ebt_task_place* place = progress.place()) {
        progress.cell = place->cell;
    } else if (const NpcIndex target = scene_.roster.find_living(progress.task->record.target);
               target != nobody) {
        progress.cell = scene_.roster[target].cell;
    }
}

void Tasks::advance(NpcIndex npc, uint32_t movement) {
    Progress& progress = queues_[npc]->front();
    const ebt_npc target = progress.task->record.target;
    const bool has_seen_all = progress.place() != nullptr && visit(npc, movement);
    if (target == 0 ? has_seen_all : scene_.roster.find_living(target) == nobody) {
        end(npc, done_);
    } else if (movement == EBT_MOVEMENT_NO_PATH) {
        end(npc, unreachable_);
    } else if (progress.deadline != 0 && scene_.now.tick >= progress.deadline) {
        end(npc, timed_out_);
    } else {
        aim(progress);
    }
}

// Returns whether it has just left its last place behind.
bool Tasks::visit(NpcIndex npc, uint32_t movement) {
    const Moment& now = scene_.now;
    Progress& progress = queues_[npc]->front();
    const ebt_task_place& place = *progress.place();
    if (progress.waits_until == 0 &&
        (movement == EBT_MOVEMENT_ARRIVED || distance(scene_.roster[npc].cell, place.cell) <= place.within)) {
        progress.waits_until = now.tick + now.ticks_in(place.wait);
        announce(npc, progress, reached_);
    }
    if (progress.waits_until == 0 || now.tick < progress.waits_until) {
        return false;
    }
    progress.waits_until = 0;
    progress.to_visit.pop_back();
    if (progress.to_visit.empty() && progress.task->record.loops != 0) {
        plan_round(npc);
    }
    return progress.to_visit.empty();
}

void Tasks::end(NpcIndex npc, const Label& result) {
    Queue& queue = *queues_[npc];
    announce(npc, queue.front(), result);
    queue.erase(queue.begin());
    if (queue.empty()) {
        drop_all(npc);
    } else {
        take_up_first(npc);
    }
}

void Tasks::announce(NpcIndex npc, const Progress& progress, const Label& what) {
    const Task& task = *progress.task;
    scene_.events.add(EBT_EVENT_TASK, scene_.roster[npc],
                      {.name = scene_.events.keep(task.kind),
                       .text = &what,
                       .other = task.record.target,
                       .cell = progress.cell});
}

void Tasks::add_to(Hash& hash, NpcIndex npc) const {
    if (const Progress* progress = current(npc)) {
        hash.add(count(npc)).add(progress->deadline, progress->waits_until);
        for (const uint32_t place : progress->to_visit) {
            hash.add_cell(progress->task->places[place].cell);
        }
    }
}

} // namespace ebertan::core
