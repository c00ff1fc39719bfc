// What a save holds of tasks and the story. States and substates go by name, so that a story can gain some.
#include "foundation/archive.hpp"
#include "foundation/index_of.hpp"
#include "story/story.hpp"
#include "story/tasks.hpp"

#include <algorithm>

namespace ebertan::core {

void Tasks::transfer(Archive& archive) {
    const Space& space = scene_.space;
    archive(last_serial_);
    archive.each(given_, [&](NpcIndex& npc) { npc = archive.index(npc, queues_.size()); });
    for (Boxed<Queue>& queue : queues_) {
        if (!archive.pass(queue && !queue->empty())) {
            continue;
        }
        archive.each(queue.made(), [&](Progress& progress) {
            transfer_task(archive, progress.task);
            archive(progress.serial, progress.deadline, progress.waits_until, progress.left, progress.cell);
            const std::vector<ebt_task_place>& places = progress.task->places;
            archive.each(progress.order, [&](uint32_t& place) { place = archive.index(place, places.size()); });
            archive.require(space.contains(progress.cell) && progress.task->record.seconds >= 0 &&
                            (progress.waits_until == 0 || progress.left > 0) &&
                            progress.left <= places.size() && places.size() <= most_task_places &&
                            (progress.order.empty() || progress.order.size() == places.size()));
            for (const ebt_task_place& place : places) {
                archive.require(space.contains(place.cell) && place.within >= 0 && place.wait >= 0 &&
                                std::isfinite(place.heading));
            }
        });
    }
    archive(places_seen_);
    archive.each(unordered_, [&](std::pair<NpcIndex, uint32_t>& task) {
        task = {archive.index(task.first, queues_.size()), archive.pass(task.second)};
        Progress* progress = find(task.first, task.second);
        const auto ordering = archive.pass(progress == nullptr ? std::nullopt : progress->ordering);
        if (progress != nullptr) {
            archive.require(!ordering || progress->order.size() == progress->task->places.size());
            progress->ordering = ordering;
        }
    });
}

uint32_t Story::state_named(const std::string& name) const {
    const std::optional<uint32_t> found = index_of(name, definition_.states, &StoryStateDefinition::name);
    if (!found) {
        throw Unreadable("it needs the story state \"" + name + "\", which the story no longer has");
    }
    return *found;
}

// With no thread, one is read and passed over.
void Story::transfer(Archive& archive, Thread* thread) {
    std::string current;
    std::optional<std::string> previous;
    std::vector<std::string> met;
    Thread saved;
    if (!archive.reading()) {
        saved = *thread;
        current = state_at(saved.state).name;
        previous = saved.previous ? std::optional(state_at(*saved.previous).name) : std::nullopt;
        for (size_t index = 0; index < saved.met.size(); ++index) {
            if (saved.met[index]) {
                met.push_back(state_at(saved.state).substates[index].name);
            }
        }
    }
    archive(current, previous, met, saved.turns, saved.wants_tasks);
    if (!archive.reading() || thread == nullptr) {
        return;
    }
    saved.hero = thread->hero;
    saved.state = state_named(current);
    if (previous) {
        saved.previous =
            index_of(*previous, definition_.states, &StoryStateDefinition::name).value_or(saved.state);
    }
    for (const SubstateDefinition& substate : state_at(saved.state).substates) {
        saved.met.push_back(std::ranges::find(met, substate.name) != met.end());
    }
    *thread = std::move(saved);
}

void Story::transfer(Archive& archive, bool heroes_may_differ) {
    std::vector<ebt_npc> heroes;
    heroes.reserve(threads_.size());
    for (const Thread& thread : threads_) {
        heroes.push_back(thread.hero);
    }
    const std::vector<ebt_npc> saved = archive.pass(heroes);
    if (saved != heroes && !heroes_may_differ) {
        throw Unreadable("it was made with another story, or with other heroes");
    }
    for (size_t index = 0; index < saved.size(); ++index) {
        const auto thread = saved == heroes ? threads_.begin() + static_cast<ptrdiff_t>(index)
                                            : std::ranges::find(threads_, saved[index], &Thread::hero);
        transfer(archive, thread == threads_.end() ? nullptr : &*thread);
    }
    if (!saved.empty()) {
        const std::string leading = archive.pass(threads_.empty() ? "" : state_at(leading_state_).name);
        leading_state_ = threads_.empty() ? 0 : state_named(leading);
    }
    archive(most_turns_, has_ended_, winner_);
    archive.each(raised_,
                 [&](Raised& raised) { archive(raised.place, raised.character, raised.event, raised.npc); });
}

} // namespace ebertan::core
