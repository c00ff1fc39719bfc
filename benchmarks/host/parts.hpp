// Each part of the benchmark prints a table of ratios, both sides of which it has measured itself.
#pragma once

#include <string>

namespace ebertan::bench {

void time_beside_ticks();
void time_bodies();
void time_rollback();
void time_routines();
void time_studio();
void time_reloads();
void time_loads_with_history();
void weigh_long_play();

// `library` is another release's libebertan.
void time_crowd_against(const std::string& library);

} // namespace ebertan::bench
