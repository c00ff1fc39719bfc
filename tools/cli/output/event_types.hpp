#pragma once

#include <ebertan/ebertan.h>

#include <array>

namespace ebertan::cli {

// The word for one of EBT_EVENT_*; null for one that a newer library added.
inline const char* event_type_name(uint32_t type) {
    constexpr std::array names{"state",  "move", "cast",  "outcome", "hit",   "death",    "spawn", "task",
                               "say",    "log",  "fault", "refused", "story", "substate", "end",   "missile",
                               "reload", "link", "claim", "status",  "miss",  "area"};
    static_assert(names.size() == EBT_EVENT_AREA);
    return type >= 1 && type <= names.size() ? names.at(type - 1) : nullptr;
}

} // namespace ebertan::cli
