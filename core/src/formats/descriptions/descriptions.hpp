// Every element and attribute of the core's files. The readers take their checks from here, and `./dev
// generate` writes the schema and the manual's tables from here. A default that a definition has is taken from
// that.
#pragma once

#include "foundation/values.hpp"

#include <ebertan/plugin/description.hpp>

namespace ebertan::core::descriptions {

inline constexpr Range side_numbers{0, 65535};

const xml::Part& scenario_file();
const xml::Part& mover_file();
const xml::Part& character_file();
const xml::Part& actions_file();
const xml::Part& story_file();
const xml::Part& query_file();

// The elements of a scenario that the objects of a Tiled map stand for.
const xml::Part& tiled_objects();

} // namespace ebertan::core::descriptions
