#include "story/tasks.hpp"

#include <algorithm>
#include <numeric>

namespace ebertan::core {
namespace {

constexpr uint64_t places_in_a_node = 8; // that can be looked at in the time of one
constexpr uint32_t few_places = 16;      // are no more work than the rest of a turn

} // namespace

void Tasks::give(NpcIndex npc, std::shared_ptr<const Task> task, uint32_t how) {
    if (how == EBT_GIVE_INSTEAD) {
        cancel_all(npc);
    }
    Queue& queue = queues_[npc].made();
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

void Tasks::cancel(NpcIndex npc, const Task& task) {
    Queue& queue = queues_[npc].made();
    const auto found =
        std::ranges::find_if(queue, [&](const Progress& progress) { return *progress.task == task; });
    if (found == queue.end()) {
        return;
    }
    if (found->serial != 0) {
        announce(npc, *found, cancelled_);
    }
    queue.erase(found);
    given_.push_back(npc);
}

void Tasks::cancel_all_but(NpcIndex npc, std::span<const std::shared_ptr<const Task>> kept) {
    for (const Progress& progress : Queue(queues_[npc].made())) {
        if (std::ranges::none_of(kept, [&](const auto& task) { return *task == *progress.task; })) {
            cancel(npc, *progress.task);
        }
    }
}

// A long list of places waits for a tick that has the budget to find the nearest.
void Tasks::start_given() {
    std::erase_if(given_, [&](NpcIndex npc) {
        if (count(npc) == 0 || current(npc) != nullptr) {
            return true;
        }
        const bool starts = may_plan(*queues_[npc]->front().task);
        if (starts) {
            take_up_first(npc);
        }
        return starts;
    });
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

// Orders may take a quarter of the budget for paths.
bool Tasks::may_order() const {
    return places_seen_ / places_in_a_node <= navigation_.budget_for(scene_.roster.size()) / 4;
}

bool Tasks::may_plan(const Task& task) const {
    return task.record.any_order == 0 || task.places.size() <= few_places || may_order();
}

// Of many places it finds only the nearest, and the rest are ordered on the way there. A loop that comes round
// in a tick with no budget begins as it did last time.
void Tasks::plan_round(NpcIndex npc) {
    Progress& progress = queues_[npc]->front();
    const Task& task = *progress.task;
    progress.left = static_cast<uint32_t>(task.places.size());
    if (task.record.any_order == 0) {
        return;
    }
    RouteOrdering ordering;
    if (progress.order.empty() || may_plan(task)) {
        progress.order.resize(task.places.size());
        std::iota(progress.order.begin(), progress.order.end(), 0);
        const auto advance = [&] {
            return ordering.advance(scene_.roster[npc].cell, task.places, progress.order, 0);
        };
        const uint32_t seen = advance();
        places_seen_ += seen > few_places ? seen : 0;
        while (seen <= few_places && !ordering.is_done() && may_order()) {
            places_seen_ += advance();
        }
    }
    if (!progress.ordering && !ordering.is_done()) {
        unordered_.emplace_back(npc, progress.serial);
    }
    if (progress.ordering || !ordering.is_done()) {
        progress.ordering = ordering;
    }
}

Tasks::Progress* Tasks::find(NpcIndex npc, uint32_t serial) {
    Queue& queue = queues_[npc].made();
    const auto found = std::ranges::find(queue, serial, &Progress::serial);
    return found == queue.end() ? nullptr : &*found;
}

uint64_t Tasks::order_places() {
    auto next = unordered_.begin();
    while (next != unordered_.end() && may_order()) {
        Progress* progress = find(next->first, next->second);
        if (progress == nullptr || !progress->ordering) {
            ++next;
        } else if (progress->ordering->is_done()) {
            progress->ordering.reset();
        } else {
            const auto fixed = static_cast<uint32_t>(progress->order.size()) - progress->left + 1;
            places_seen_ += progress->ordering->advance({}, progress->task->places, progress->order, fixed);
        }
    }
    unordered_.erase(unordered_.begin(), next);
    return std::exchange(places_seen_, 0) / places_in_a_node;
}

void Tasks::replace_target(NpcIndex npc, ebt_npc before, ebt_npc now) {
    for (size_t index = 0; index < count(npc); ++index) {
        if (Progress& progress = (*queues_[npc])[index]; progress.task->record.target == before) {
            progress.task = progress.task->with_target(now);
            aim(progress);
        }
    }
}

void Tasks::aim(Progress& progress) const {
    if (const ebt_task_place* place = progress.place()) {
        progress.cell = place->cell;
    } else if (const NpcIndex target = scene_.roster.find_living(progress.task->record.target);
               target != nobody) {
        progress.cell = scene_.roster[target].cell;
    }
}

Place Tasks::place_of(const ebt_task_place& place) const {
    return place.has_position != 0 ? scene_.space.place_of(place.position) : scene_.space.place_of(place.cell);
}

Place Tasks::goal_of(const Progress& progress) const {
    if (const ebt_task_place* place = progress.place()) {
        return place_of(*place);
    }
    const NpcIndex target = scene_.roster.find_living(progress.task->record.target);
    return target != nobody ? scene_.roster.place(target) : scene_.space.place_of(progress.cell);
}

bool Tasks::is_at(NpcIndex npc, const ebt_task_place& place, uint32_t movement) const {
    const Roster& roster = scene_.roster;
    return movement == EBT_MOVEMENT_ARRIVED ||
           (roster.is_flat() && place.has_position == 0
                ? distance(roster[npc].cell, place.cell)
                : scene_.space.distance(roster.place(npc), place_of(place))) <= place.within;
}

// Why it is over, whatever places are left; or null.
const Label* Tasks::ending(const Progress& progress, uint32_t movement) const {
    const ebt_npc target = progress.task->record.target;
    if (target != 0 && scene_.roster.find_living(target) == nobody) {
        return &done_;
    }
    if (movement == EBT_MOVEMENT_NO_PATH) {
        return &unreachable_;
    }
    return progress.deadline != 0 && scene_.now.tick >= progress.deadline ? &timed_out_ : nullptr;
}

bool Tasks::is_due(NpcIndex npc, const Progress& progress, uint32_t movement) const {
    const ebt_task_place* place = progress.place();
    return ending(progress, movement) != nullptr ||
           (place != nullptr && (progress.waits_until == 0 ? is_at(npc, *place, movement)
                                                           : scene_.now.tick >= progress.waits_until));
}

void Tasks::advance(NpcIndex npc, uint32_t movement) {
    Progress& progress = queues_[npc]->front();
    const bool has_seen_all = progress.place() != nullptr && visit(npc, movement);
    if (has_seen_all && progress.task->record.target == 0) {
        end(npc, done_);
    } else if (const Label* result = ending(progress, movement)) {
        end(npc, *result);
    } else {
        aim(progress);
    }
}

// Returns whether it has just left its last place behind.
bool Tasks::visit(NpcIndex npc, uint32_t movement) {
    const Moment& now = scene_.now;
    Progress& progress = queues_[npc]->front();
    const ebt_task_place& place = *progress.place();
    if (progress.waits_until == 0 && is_at(npc, place, movement)) {
        progress.waits_until = now.tick + now.ticks_in(place.wait);
        announce(npc, progress, reached_);
    }
    if (progress.waits_until == 0 || now.tick < progress.waits_until) {
        return false;
    }
    progress.waits_until = 0;
    if (--progress.left == 0 && progress.task->record.loops != 0) {
        plan_round(npc);
    }
    return progress.left == 0;
}

void Tasks::end(NpcIndex npc, const Label& result) {
    Queue& queue = *queues_[npc];
    announce(npc, queue.front(), result);
    queue.erase(queue.begin());
    if (!queue.empty()) {
        queue.front().serial != 0 || may_plan(*queue.front().task) ? take_up_first(npc) : given_.push_back(npc);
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
        for (uint32_t left = 1; left <= progress->left; ++left) {
            hash.add_cell(progress->place_when(left).cell);
        }
    }
}

} // namespace ebertan::core
