// The ways in which the patrol machine is written.
#pragma once

#include <ebertan/ebertan.hpp>

#include <array>
#include <string_view>

namespace ebertan::cli {

struct Form {
    const char* name;
    const char* meaning;
};

inline constexpr Form direct_form{"direct", "it reads its senses, and writes its intent"};
inline constexpr Form calling_form{"calling", "it calls a named function for every condition and action"};
inline constexpr std::array forms{&direct_form, &calling_form};

struct Way {
    // The simplest way of its kind and form.
    [[nodiscard]] bool is_plain() const;

    // "luajit, state tables"
    [[nodiscard]] std::string label() const;

    const char* kind; // a script's is its engine
    const Form* form;
    const char* behaviour;       // as <FSM>, <Tree> or <Script> names it
    const char* style = nullptr; // of a script
    uint32_t copies = 1;         // of a script, which share the NPCs
};

std::vector<std::string> kind_names();

// Those that `world` has the plugins and scripts for, with a note on each that it has not. Unless `kinds` is
// empty, only those kinds and the yardstick. Each form starts with `inline`, and its plain ways come first.
std::vector<const Way*> available_ways(const World& world, const std::vector<std::string>& kinds);

} // namespace ebertan::cli
