#pragma once

#include "foundation/hash.hpp"
#include "ground/paths/pathfinder.hpp"

#include <optional>
#include <span>
#include <vector>

namespace ebertan::core {

// A link, in one direction.
struct Passage {
    Cell from;
    Cell to;
    float seconds;
    Label kind;
};

std::vector<Passage> passages_of(std::span<const LinkDefinition> links);

// A trip that may go by links. Taking one costs as much as the walk that would take as long.
struct Journey {
    Cell from;
    Cell to;
    float speed; // cells a second
};

// The passages of the cheapest way, the last first: none if it is best walked, or there is no way at all.
struct Itinerary {
    std::vector<uint32_t> passages;
    uint64_t work = 0;
};

// It searches only the walks that could lie on the best way. Once those have taken `most_work`, it judges the
// rest as the crow flies.
Itinerary choose_passages(Pathfinder& paths, std::span<const Passage> passages, const Journey& journey,
                          PathAlgorithm algorithm, uint32_t most_work);

// False only if there is certainly no way. It needs no search.
bool may_reach_by_links(const Pathfinder& paths, std::span<const Passage> passages, Cell from, Cell to);

} // namespace ebertan::core
