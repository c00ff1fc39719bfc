// What a behaviour, a script or a game can ask of the world: the ABI's records, owning their texts and arrays.
#pragma once

#include "foundation/cell.hpp"
#include "foundation/point.hpp"

#include <ebertan/plugin.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace ebertan::core {

// Of a task's place, a message or a stimulus.
void transfer_position(auto& archive, auto& record) {
    const auto position =
        archive.pass(record.has_position != 0 ? std::optional(record.position) : std::nullopt);
    archive.require(is_sound(position.value_or(Point{})));
    if (archive.reading()) {
        record.has_position = position ? 1 : 0;
        record.position = position.value_or(Point{});
    }
}

void transfer_floor(auto& archive, std::optional<float>& floor) {
    archive(floor);
    archive.require(is_sound({0, floor.value_or(0), 0}));
}

// Its record points into it, so it stays where it is made.
struct Task {
    Task(const ebt_task& described, std::vector<ebt_task_place> its_places)
        : record(described), places(std::move(its_places)),
          kind(described.kind == nullptr ? "" : described.kind) {
        record.size = sizeof(record);
        record.places = places.data();
        record.place_count = static_cast<uint32_t>(places.size());
        record.place_stride = sizeof(ebt_task_place);
        record.kind = kind.c_str();
    }
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    // All who have this task and ask for one target share the answer.
    [[nodiscard]] std::shared_ptr<const Task> with_target(ebt_npc target) const {
        std::shared_ptr<const Task> aimed = last_aimed_.lock();
        if (!aimed || aimed->record.target != target) {
            ebt_task described = record;
            described.target = target;
            last_aimed_ = aimed = std::make_shared<const Task>(described, places);
        }
        return aimed;
    }

    bool operator==(const Task& other) const {
        const auto terms = [](const ebt_task& task) {
            return std::tie(task.any_order, task.loops, task.seconds, task.value, task.target);
        };
        const auto stop = [](const ebt_task_place& place) {
            return std::tie(place.cell, place.within, place.wait, place.has_heading, place.heading,
                            place.has_position, place.position);
        };
        return terms(record) == terms(other.record) && kind == other.kind &&
               std::ranges::equal(places, other.places, {}, stop, stop);
    }

    ebt_task record;
    std::vector<ebt_task_place> places;
    std::string kind;

private:
    mutable std::weak_ptr<const Task> last_aimed_;
};

// Reading makes a new one.
void transfer_task(auto& archive, std::shared_ptr<const Task>& task) {
    ebt_task record = task ? task->record : ebt_task{};
    std::string kind = task ? task->kind : "";
    std::vector<ebt_task_place> places = task ? task->places : std::vector<ebt_task_place>();
    archive(record.any_order, record.loops, record.seconds, record.value, record.target, kind);
    archive.each(places, [&](ebt_task_place& place) {
        place.size = sizeof(place);
        archive(place.cell, place.within, place.wait, place.has_heading, place.heading);
        transfer_position(archive, place);
    });
    if (archive.reading()) {
        record.kind = kind.c_str();
        task = std::make_shared<const Task>(record, std::move(places));
    }
}

struct Message {
    ebt_message record;
    std::string kind;
    std::string text;
    ebt_cell origin;                           // the middle of its radius
    std::optional<float> floor = std::nullopt; // the height of that, unless it is on the ground

    void transfer(auto& archive) {
        record.size = sizeof(record);
        archive(record.audience, record.from, record.to, record.side, record.radius, record.delay, record.about,
                record.cell, record.value, kind, text, origin);
        transfer_position(archive, record);
        transfer_floor(archive, floor);
    }

    // Valid until it moves.
    const ebt_message* with_texts() {
        record.kind = kind.c_str();
        record.text = text.c_str();
        return &record;
    }
};

struct Stimulus {
    ebt_stimulus record;
    std::string kind;
    std::optional<float> floor = std::nullopt; // its height, unless it is on the ground

    void transfer(auto& archive) {
        record.size = sizeof(record);
        archive(record.source, record.cell, record.radius, record.value, kind);
        transfer_position(archive, record);
        transfer_floor(archive, floor);
    }

    const ebt_stimulus* with_texts() {
        record.kind = kind.c_str();
        return &record;
    }
};

} // namespace ebertan::core
