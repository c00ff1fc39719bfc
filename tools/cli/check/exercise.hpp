// The small world in which a behaviour is put through its paces.
#pragma once

#include <ebertan/ebertan.hpp>

#include <filesystem>

namespace ebertan::cli {

constexpr uint32_t exercise_ticks = 1200;

// Gives two hostile bands the behaviour that <FSM> would call `name`. Files that it asks for are looked for as
// from a scenario in `folder`.
void load_exercise(World& world, const std::filesystem::path& folder, const std::string& name,
                   const ebt_behaviour& behaviour);

// Does to them what a game might before the next tick: blows, deaths, orders, messages and noises.
void stir_exercise(World& world);

} // namespace ebertan::cli
