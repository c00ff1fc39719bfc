// The .scen files of the Moving AI benchmarks.
#pragma once

#include <ebertan/ebertan.h>

#include <string>
#include <vector>

namespace ebertan::cli {

struct PublishedQuery {
    ebt_cell from;
    ebt_cell to;
    double length;
};

// For a map of that size. Throws at the first fault, and names its line.
std::vector<PublishedQuery> read_queries(const std::string& file, uint32_t width, uint32_t depth);

} // namespace ebertan::cli
