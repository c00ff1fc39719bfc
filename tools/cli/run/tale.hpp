#pragma once

#include "run/episodes.hpp"

namespace ebertan::cli {

// Tells a story's run in prose, with a chapter for each state that it came to.
void print_tale(const Census& census, const std::vector<ebt_npc>& leads, const std::vector<Episode>& episodes);

} // namespace ebertan::cli
