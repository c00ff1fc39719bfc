// A world to play a small scenario in, through the public API, with a record of all that happened.
#pragma once

#include "support/folder.hpp"

#include <ebertan/ebertan.hpp>

#include <functional>

namespace ebertan::test {

// An event, with names in place of handles.
struct Happening {
    uint32_t type;
    uint32_t tick;
    std::string npc;
    std::string other;
    std::string name;
    std::string text;
    float value;
    ebt_cell cell;
    std::string animation;
};

class Stage {
public:
    // The folder starts with a copy of the samples (Adept, Novice, Spells) and a level 64 × 64 `flat.pgm`.
    explicit Stage(ebt_world_options options = defaults<ebt_world_options>());

    // Writes `map.pgm`: a digit is that sample out of 9, and any other character is 0.
    void draw_map(const std::vector<std::string>& rows);

    // Loads these children of <Scenario> from `scenario.xml`, on `flat.pgm` unless they have a <Map>.
    // They start on line 1. Throws ebertan::Error.
    void load(const std::string& elements, uint64_t seed = 1);
    void load_file(const std::filesystem::path& scenario);

    // The message with which `load` fails, or nothing if it does not.
    std::string refusal(const std::string& elements);

    void run(uint32_t ticks);

    // Runs until `done` holds after a tick. Returns false if it never does within `most_ticks`.
    bool run_until(const std::function<bool()>& done, uint32_t most_ticks);

    [[nodiscard]] ebt_npc_info npc(const std::string& name) const { return world.npc(world.find(name)); }
    [[nodiscard]] std::string state(const std::string& name) const { return npc(name).state; }
    [[nodiscard]] float variable(const std::string& name, const char* variable) const {
        return world.variable(world.find(name), variable);
    }

    // The events of one type since the load: of one NPC, or of all.
    [[nodiscard]] std::vector<Happening> events(uint32_t type, const std::string& npc = "") const;

    Folder folder;
    std::vector<std::string> log; // the world's warnings and errors
    World world;

private:
    std::vector<Happening> history_;
};

// <NPC> with a name, a position and a character, and whatever `more` adds.
std::string npc_xml(const std::string& name, ebt_cell cell, const std::string& character,
                    const std::string& more = "");

} // namespace ebertan::test
