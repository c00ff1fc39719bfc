#include "story/tasks.hpp"

#include <algorithm>

namespace ebertan::core {

void Tasks::give(NpcIndex npc, std::shared_ptr<const TaskDefinition> task) {
    if (!queues_[npc]) {
        queues_[npc] = std::make_unique<Queue>();
        given_.push_back(npc);
    }
    queues_[npc]->tasks.push_back(std::move(task));
}

void Tasks::start_given() {
    for (const NpcIndex npc : given_) {
        if (queues_[npc] && current(npc) == nullptr) {
            start(npc);
        }
    }
    given_.clear();
}

void Tasks::start(NpcIndex npc) {
    const TaskDefinition& task = *queues_[npc]->tasks.front();
    Progress& progress = queues_[npc]->progress;
    progress.serial = ++last_serial_;
    progress.deadline = task.seconds > 0 ? scene_.now.tick + scene_.now.ticks_in(task.seconds) : 0;
    progress.to_visit.clear();
    choose_next_place(npc);
    scene_.roster.news[npc].happened |= EBT_HAPPENED_NEW_TASK;
    announce(npc, started_, progress.place());
}

// Begins a round of the task's places if none is left to visit.
void Tasks::choose_next_place(NpcIndex npc) {
    const TaskDefinition& task = *queues_[npc]->tasks.front();
    Progress& progress = queues_[npc]->progress;
    std::vector<TaskPlace>& places = progress.to_visit;
    progress.waits_until = 0;
    if (places.empty()) {
        places.assign(task.places.rbegin(), task.places.rend());
    }
    if (!task.ordered) {
        const Cell here = scene_.roster[npc].cell;
        std::iter_swap(places.rbegin(), std::min_element(places.rbegin(), places.rend(),
                                                         [&](const auto& left, const auto& right) {
                                                             return squared_distance(here, left.cell) <
                                                                    squared_distance(here, right.cell);
                                                         }));
    }
}

void Tasks::advance(NpcIndex npc, uint32_t movement) {
    const Moment& now = scene_.now;
    Progress& progress = queues_[npc]->progress;
    const Cell place = progress.place();
    if (progress.waits_until == 0 && (scene_.roster[npc].cell == place || movement == EBT_MOVEMENT_ARRIVED)) {
        progress.waits_until = now.tick + now.ticks_in(progress.to_visit.back().wait_seconds);
        announce(npc, reached_, place);
    }

    if (progress.waits_until != 0 && now.tick >= progress.waits_until) {
        progress.to_visit.pop_back();
        if (progress.to_visit.empty() && !queues_[npc]->tasks.front()->loops) {
            end(npc, done_, place);
            return;
        }
        choose_next_place(npc);
    }
    if (movement == EBT_MOVEMENT_NO_PATH) {
        end(npc, unreachable_, place);
    } else if (progress.deadline != 0 && now.tick >= progress.deadline) {
        end(npc, timed_out_, place);
    }
}

void Tasks::end(NpcIndex npc, const Label& result, Cell place) {
    announce(npc, result, place);
    auto& tasks = queues_[npc]->tasks;
    tasks.erase(tasks.begin());
    if (tasks.empty()) {
        drop_all(npc);
    } else {
        start(npc);
    }
}

void Tasks::announce(NpcIndex npc, const Label& what, Cell place) {
    scene_.events.add(EBT_EVENT_TASK, scene_.roster[npc], {.text = &what, .cell = place});
}

void Tasks::add_to(Hash& hash, NpcIndex npc) const {
    if (const Progress* progress = current(npc)) {
        hash.add(queues_[npc]->tasks.size()).add(progress->deadline, progress->waits_until);
        for (const TaskPlace& place : progress->to_visit) {
            hash.add_cell(place.cell);
        }
    }
}

} // namespace ebertan::core
