// The migration from format 1, and the only code that knows its layout. Each function throws Unreadable.
#pragma once

#include "ground/ground.hpp"
#include "persistence/sections.hpp"

namespace ebertan::core::format_1 {

// Gives the sections of a save, but for those on the ground. Format 1 has a journal of all that was done to the
// ground, and only the ground itself can work out what that comes to.
Sections migrate_save(std::string_view contents, std::function<void(Ground&)>& journal);

// The blocks of a recording.
std::string migrate_start(std::string_view block);
std::string migrate_tick(std::string_view block);

} // namespace ebertan::core::format_1
