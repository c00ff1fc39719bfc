// What tells two worlds of one scenario apart.
#pragma once

#include "output/json.hpp"

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

// A field's value in one world.
struct Reading {
    Json json;
    std::string words;
};

struct Difference {
    std::optional<std::string> npc;
    std::string field; // "state", "position", "heading", a variable's name, "event" or "hash"
    Reading before;    // as the scenario has it
    Reading after;     // with the swaps
};

// Empty if the worlds are equal now. Otherwise the fields that differ in the first NPC that has any, and then
// the first event of the last tick that differs.
std::vector<Difference> differences(const World& before, const World& after);

} // namespace ebertan::cli
