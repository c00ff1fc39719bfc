// The named functions that are always called through the host, in groups of a file each.
#pragma once

#include <ebertan/plugin.h>

#include <vector>

namespace ebertan::functions {

using Group = std::vector<const ebt_function*>;

Group ability_functions();
Group conduct_functions();
Group others_functions();
Group news_functions();
Group squad_functions();
Group board_functions();
Group leash_functions();
Group claim_functions();
Group lasting_actions();
Group place_functions();

} // namespace ebertan::functions
