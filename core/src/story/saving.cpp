// What a save holds of tasks and the story. States and substates go by name, so that a story can gain some.
#include "foundation/archive.hpp"
#include "foundation/index_of.hpp"
#include "story/story.hpp"
#include "story/tasks.hpp"

#include <algorithm>

namespace ebertan::core {

void Tasks::transfer(Archive& archive) {
    const Grid& grid = scene_.terrain.grid();
    archive(last_serial_);
    archive.each(given_, [&](NpcIndex& npc) { npc = archive.index(npc, queues_.size()); });
    for (std::unique_ptr<Queue>& queue : queues_) {
        if (!archive.pass(queue != nullptr && !queue->empty())) {
            continue;
        }
        if (!queue) {
            queue = std::make_unique<Queue>();
        }
        archive.each(*queue, [&](Progress& progress) {
            transfer_task(archive, progress.task);
            archive(progress.serial, progress.deadline, progress.waits_until, progress.left, progress.cell);
            const std::vector<ebt_task_place>& places = progress.task->places;
            archive.each(progress.order, [&](uint32_t& place) { place = archive.index(place, places.size()); });
            archive.require(grid.contains(progress.cell) && progress.task->record.seconds >= 0 &&
                            (progress.waits_until == 0 || progress.left > 0) &&
                            progress.left <= places.size() && places.size() <= most_task_places &&
                            (progress.order.empty() || progress.order.size() == places.size()));
            for (const ebt_task_place& place : places) {
                archive.require(grid.contains(place.cell) && place.wait >= 0 && std::isfinite(place.heading));
            }
        });
    }
}

void Story::transfer_state(Archive& archive, uint32_t& index) const {
    const std::string name = archive.pass(state(index).name);
    const std::optional<uint32_t> found = index_of(name, definition_.states, &StoryStateDefinition::name);
    if (!found) {
        throw Unreadable("it needs the story state \"" + name + "\", which the story no longer has");
    }
    index = *found;
}

void Story::transfer(Archive& archive, Thread& thread) {
    transfer_state(archive, thread.state);
    if (archive.pass(thread.previous.has_value())) {
        const std::string name = archive.pass(state(thread.previous.value_or(0)).name);
        thread.previous =
            index_of(name, definition_.states, &StoryStateDefinition::name).value_or(thread.state);
    }
    const std::vector<SubstateDefinition>& substates = state(thread.state).substates;
    std::vector<std::string> met;
    for (size_t index = 0; !archive.reading() && index < substates.size(); ++index) {
        if (thread.met[index]) {
            met.push_back(substates[index].name);
        }
    }
    archive(met, thread.turns, thread.wants_tasks);
    thread.met.resize(substates.size());
    for (size_t index = 0; index < substates.size(); ++index) {
        thread.met[index] = std::find(met.begin(), met.end(), substates[index].name) != met.end();
    }
}

void Story::transfer(Archive& archive) {
    std::vector<ebt_npc> heroes;
    heroes.reserve(threads_.size());
    for (const Thread& thread : threads_) {
        heroes.push_back(thread.hero);
    }
    if (archive.pass(heroes) != heroes) {
        throw Unreadable("it was made with another story, or with other heroes");
    }
    for (Thread& thread : threads_) {
        transfer(archive, thread);
    }
    if (!threads_.empty()) {
        transfer_state(archive, leading_state_);
    }
    archive(most_turns_, has_ended_, winner_);
    archive.each(raised_, [&](Raised& raised) {
        const std::string place = archive.pass(raised.object.place == nullptr ? "" : raised.object.place->name);
        raised.object.place = objects_.find(place).value_or(Object()).place;
        archive(raised.object.npc, raised.event, raised.npc);
    });
}

} // namespace ebertan::core
