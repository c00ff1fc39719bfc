#pragma once

namespace ebertan::bench {

// Each prints its table, and returns whether it met its target.
bool print_rush_for_cover();
bool print_fights();

} // namespace ebertan::bench
