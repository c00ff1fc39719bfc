// --swap OLD=NEW
#pragma once

#include "command.hpp"

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

struct Swap {
    std::string from;
    std::string to;
};

Option swap_option(std::vector<Swap>& swaps, std::string help);

// Loads with these in place of the options' swaps.
void load_swapped(World& world, const std::string& scenario, ebt_load_options options,
                  const std::vector<Swap>& swaps);

// The names that each swapped behaviour goes by in the two worlds.
std::vector<std::pair<std::string_view, std::string_view>>
swapped_names(const World& before, const World& after, const std::vector<Swap>& swaps);

} // namespace ebertan::cli
