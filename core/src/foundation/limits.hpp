// How much input may ask for. docs/limits.md lists these, and those that follow from a type or a layout.
#pragma once

#include "foundation/diagnostics.hpp"

#include <cstdint>

namespace ebertan::core {

struct Limit {
    uint64_t most;
    std::string_view what; // as it follows "too many"

    // Throws InputError at `source` if `count` is more than the most.
    void check(uint64_t count, const Source& source) const;
    [[nodiscard]] std::string cause() const;
};

namespace limits {

inline constexpr uint64_t mebibyte = 1U << 20U;

inline constexpr Limit script_file{16 * mebibyte, "bytes in a script"};
inline constexpr Limit xml_file{128 * mebibyte, "bytes in an XML file"};
inline constexpr Limit map_file{1024 * mebibyte, "bytes in a map or an image"};
inline constexpr Limit stored_file{4096 * mebibyte, "bytes in a save or a recording"};

inline constexpr Limit markup{8'000'000, "elements, attributes and comments in a file"};
inline constexpr Limit nesting{96, "levels of elements"};
inline constexpr Limit attributes{256, "attributes on an element"};
inline constexpr Limit name{512, "bytes in a name"};
inline constexpr Limit text{65'536, "bytes in a value"};

inline constexpr Limit cells{100'000'000, "cells in a map"};
inline constexpr Limit movers{256, "movers"};
inline constexpr Limit mover_cells{400'000'000, "cells times movers"};
inline constexpr Limit mover_costs{1024, "costs in a mover"};
inline constexpr Limit obstacle_cells{400'000'000, "cells under all obstacles"};
inline constexpr Limit scatters{16, "<Scatter> elements"};
inline constexpr Limit links{512, "links"};
inline constexpr Limit way_points{65'536, "points in a route"};
inline constexpr Limit objects{100'000, "objects"};
inline constexpr Limit tags{1024, "tags"};
inline constexpr Limit object_tags{16, "tags on an object"};
inline constexpr Limit object_slots{64, "slots in an object"};
inline constexpr Limit slots{200'000, "slots in all objects together"};

inline constexpr Limit characters{10'000, "characters"};
inline constexpr Limit action_files{10'000, "action files"};
inline constexpr Limit action_parts{256, "costs, effects or stimuli in an action"};
inline constexpr Limit statuses{1024, "statuses"};
inline constexpr Limit action_statuses{16, "statuses in an action"};
inline constexpr Limit status_changes{16, "changes in a status"};
inline constexpr Limit animations{1024, "animations in a character"};
inline constexpr Limit behaviours{4096, "behaviours"};
inline constexpr Limit variables{1024, "variables"};
inline constexpr Limit npc_variables{128'000'000, "NPCs times variables"};
inline constexpr Limit npc_tasks{16'000'000, "tasks for all NPCs together"};
inline constexpr Limit side_pairs{1'000'000, "pairs of allied or neutral sides"};

inline constexpr Limit squads{100'000, "squads"};
inline constexpr Limit squad_members{1024, "members in a squad"};
inline constexpr Limit board_entries{256, "entries on a blackboard"};

inline constexpr Limit story_states{10'000, "story states"};
inline constexpr Limit story_state_parts{256, "substates or followers in a story state"};
inline constexpr Limit heroes{1024, "heroes"};

inline constexpr Limit ticks{3'000'000'000,
                             "ticks in a world's life"}; // so that the longest wait still fits 32 bits

inline constexpr size_t errors = 100;

} // namespace limits

// Each error may search every name for a suggestion, so a load gives up once no more would be shown.
inline bool is_flooded(const Diagnostics& diagnostics) {
    return diagnostics.error_count() > limits::errors;
}

inline void stop_if_flooded(const Diagnostics& diagnostics) {
    if (is_flooded(diagnostics)) {
        diagnostics.throw_if_failed();
    }
}

} // namespace ebertan::core
