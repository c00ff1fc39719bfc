#include "services/request_check.hpp"

#include "accents.hpp"
#include "foundation/growable.hpp"

#include <fmt/format.h>

#include <cstring>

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
    if (!scene.space.contains(cell)) {
        throw Nonsensical(scene.space.outside(what, cell));
    }
}

// Fills in the cell of a record that has a position. Gives the height of that, unless it is on the ground.
std::optional<float> settle_position(const Scene& scene, auto& record, std::string_view what) {
    const std::optional<Cell> under = scene.space.cell_under(record.position);
    if (record.has_position != 1 || (record.cell != Cell{} && record.cell != under)) {
        record.has_position = 0;
        record.position = {};
        return std::nullopt;
    }
    if (!under) {
        throw Nonsensical(scene.space.outside(what, record.position));
    }
    record.cell = *under;
    return scene.space.place_of(record.position).is_aloft ? std::optional(record.position.y) : std::nullopt;
}

// A place that was copied from one of ours may claim to be longer than its copy is.
ebt_task_place checked_place(const Scene& scene, const ebt_task_place* theirs, uint32_t stride) {
    ebt_task_place place{};
    if (theirs != nullptr && stride >= sizeof(uint32_t) && stride < theirs->size) {
        std::memcpy(&place, theirs, std::min<size_t>(stride, sizeof(place)));
        place.size = sizeof(place);
    } else {
        place = checked_record(theirs, "task's place");
    }
    settle_position(scene, place, "place");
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
        places.push_back(checked_place(scene,
                                       EBT_AT(const ebt_task_place, record.places, record.place_stride, index),
                                       record.place_stride));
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
    std::optional<float> floor = settle_position(scene, record, "message's position");
    Cell origin{};
    if (record.from != 0) {
        const NpcIndex sender = checked_npc(scene.roster, record.from);
        origin = scene.roster[sender].cell;
        floor = scene.roster.floor(sender);
    } else if (record.radius > 0) {
        check_cell(scene, record.cell, "message's cell");
        origin = record.cell;
    }
    return {record, composed_or_empty(record.kind), composed_or_empty(record.text), origin, floor};
}

Stimulus checked_stimulus(const Scene& scene, const ebt_stimulus* stimulus, ebt_npc thinker) {
    ebt_stimulus record = checked_record(stimulus, "stimulus");
    record.source = thinker != 0 ? thinker : record.source;
    std::optional<float> floor = settle_position(scene, record, "stimulus at");
    check_cell(scene, record.cell, "stimulus at");
    check_range(record.radius, farthest, "the stimulus's radius");
    check_finite(record.value, "the stimulus's value");
    if (record.source != 0) {
        const NpcIndex source = checked_npc(scene.roster, record.source);
        const bool is_on_its_floor =
            record.cell == scene.roster[source].cell || !scene.space.place_of(record.cell).has_floor;
        floor = record.has_position == 0 && is_on_its_floor ? scene.roster.floor(source) : floor;
    }
    return {record, composed_or_empty(record.kind), floor};
}

} // namespace ebertan::core
