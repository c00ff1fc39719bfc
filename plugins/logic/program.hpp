// What a machine or a tree shares with all those that it includes and runs.
#pragma once

#include "logic/running/causes.hpp"

#include <deque>

namespace ebertan::logic {

struct Parameter {
    std::string name;
    uint32_t type = EBT_TYPE_NUMBER;
    std::optional<std::string> fallback{};
    std::string help{};
    double min = 0;
    double max = 0;
    bool is_outermost = false; // declared by the NPC's own file, whose default and range win
};

struct Program {
    explicit Program(const ebt_host* its_host) : host(its_host) {}

    // `identity` is the name by which it outlasts an edit.
    OwnVariable& add_variable(const std::string& name, const std::string& identity, Type type,
                              bool counts_writes = false);

    // Files that declare the same name share it. Gives a reading of it.
    Expression add_parameter(Parameter parameter, const Faults& faults);

    // It lasts as long as this does.
    const char* keep_path(const std::string& path) { return paths.insert(path).first->c_str(); }

    const ebt_host* host;
    Memory memory;
    Causes causes;
    uint32_t notes_size = 0; // bytes that each NPC has while a tool keeps notes
    std::deque<OwnVariable> variables;
    std::vector<Parameter> parameters;
    std::set<std::string> paths;

    // Each use of a lasting action: a number that outlasts an edit, and its status.
    std::vector<std::pair<uint16_t, Slot<uint8_t>>> performances;

    // The number of the one that is under way and has set the NPC's move, and its facing; or 0.
    std::array<Slot<uint16_t>, 2> orderers;
};

} // namespace ebertan::logic
