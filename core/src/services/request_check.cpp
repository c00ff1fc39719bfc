#include "services/request_check.hpp"

#include "accents.hpp"
#include "foundation/growable.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr double longest_time = 1e6; // seconds
constexpr double farthest = 1e9;     // cells

template <class Record>
Record checked_record(const Record* theirs, std::string_view what) {
    if (theirs == nullptr || theirs->size < sizeof(uint32_t)) {
        throw Nonsensical(fmt::format("the {} is null, or its size is not set", what));
    }
    return read_growable(theirs);
}

void check_range(double value, double most, std::string_view what) {
    if (std::isnan(value) || value < 0 || value > most) {
        throw Nonsensical(fmt::format("{} is {}; it must be from 0 to {}", what, value, most));
    }
}

void check_finite(double value, std::string_view what) {
    if (!std::isfinite(value)) {
        throw Nonsensical(fmt::format("{} is {}; it must be finite", what, value));
    }
}

void check_cell(const Scene& scene, Cell cell, std::string_view what) {
    if (!scene.terrain.grid().contains(cell)) {
        throw Nonsensical(off_the_map(what, cell, scene.terrain.grid()));
    }
}

ebt_task_place checked_place(const Scene& scene, const ebt_task_place* theirs) {
    const ebt_task_place place = checked_record(theirs, "task's place");
    check_cell(scene, place.cell, "place");
    check_range(place.within, farthest, "a place's within");
    check_range(place.wait, longest_time, "a place's wait");
    check_finite(place.heading, "a place's heading");
    return place;
}

} // namespace

NpcIndex checked_npc(const Roster& roster, ebt_npc npc) {
    const NpcIndex index = roster.find(npc);
    if (index == nobody) {
        throw Nonsensical(fmt::format("the handle {} is stale, or names no NPC of this world", npc));
    }
    return index;
}

NpcIndex checked_living(const Roster& roster, ebt_npc npc) {
    const NpcIndex index = checked_npc(roster, npc);
    if (!roster[index].alive) {
        throw Nonsensical(fmt::format("{} is dead", roster.name(index)));
    }
    return index;
}

void check_room_for_task(const Roster& roster, const Tasks& tasks, NpcIndex npc) {
    if (tasks.count(npc) >= most_tasks) {
        throw Nonsensical(fmt::format("{} already has {} tasks", roster.name(npc), most_tasks));
    }
}

std::shared_ptr<const Task> checked_task(const Scene& scene, const ebt_task* task) {
    ebt_task record = checked_record(task, "task");
    const std::string kind = composed_or_empty(record.kind);
    record.kind = kind.c_str();
    check_range(record.seconds, longest_time, "the task's time limit");
    check_finite(record.value, "the task's value");
    check_range(record.place_count, most_task_places, "the task's number of places");
    if (record.target != 0) {
        checked_npc(scene.roster, record.target);
    } else if (record.place_count == 0) {
        throw Nonsensical("a task needs a place or a target");
    }
    if (record.place_count > 1 && record.place_stride == 0) {
        throw Nonsensical("the task's place_stride is not set");
    }
    std::vector<ebt_task_place> places;
    places.reserve(record.place_count);
    for (uint32_t index = 0; index < record.place_count; ++index) {
        places.push_back(
            checked_place(scene, EBT_AT(const ebt_task_place, record.places, record.place_stride, index)));
    }
    return std::make_shared<const Task>(record, std::move(places));
}

Message checked_message(const Scene& scene, const ebt_message* message, ebt_npc thinker) {
    ebt_message record = checked_record(message, "message");
    record.from = thinker != 0 ? thinker : record.from;
    check_range(record.audience, EBT_TO_ALL, "the message's audience");
    check_range(record.radius, farthest, "the message's radius");
    check_range(record.delay, longest_time, "the message's delay");
    check_finite(record.value, "the message's value");
    if (record.audience == EBT_TO_ONE) {
        checked_npc(scene.roster, record.to);
    }
    Cell origin{};
    if (record.from != 0) {
        origin = scene.roster[checked_npc(scene.roster, record.from)].cell;
    } else if (record.radius > 0) {
        check_cell(scene, record.cell, "message's cell");
        origin = record.cell;
    }
    return {record, composed_or_empty(record.kind), composed_or_empty(record.text), origin};
}

Stimulus checked_stimulus(const Scene& scene, const ebt_stimulus* stimulus, ebt_npc thinker) {
    ebt_stimulus record = checked_record(stimulus, "stimulus");
    record.source = thinker != 0 ? thinker : record.source;
    check_cell(scene, record.cell, "stimulus at");
    check_range(record.radius, farthest, "the stimulus's radius");
    check_finite(record.value, "the stimulus's value");
    if (record.source != 0) {
        checked_npc(scene.roster, record.source);
    }
    return {record, composed_or_empty(record.kind)};
}

} // namespace ebertan::core
