// What a behaviour, a script or a game can ask of the world: the ABI's records, owning their texts and arrays.
#pragma once

#include <ebertan/plugin.h>

#include <string>
#include <vector>

namespace ebertan::core {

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

    ebt_task record;
    std::vector<ebt_task_place> places;
    std::string kind;
};

// The records of these two get their texts on delivery.

struct Message {
    ebt_message record;
    std::string kind;
    std::string text;
    ebt_cell origin; // the middle of its radius
};

struct Stimulus {
    ebt_stimulus record;
    std::string kind;
};

} // namespace ebertan::core
