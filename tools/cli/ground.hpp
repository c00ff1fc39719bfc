// What the commands that take a map or a scenario have in common.
#pragma once

#include "command.hpp"

#include <ebertan/ebertan.h>

namespace ebertan::cli {

// A scenario's file or shipped name, as against a map's file.
bool is_scenario(const std::string& name);

// Throws if `name` is a file of neither kind.
void expect_ground(const std::string& name);

Option cell_option(std::string name, std::optional<ebt_cell>& value, std::string help);

// Throws unless the map has that cell. The message starts with `subject`.
void check_on_map(ebt_cell cell, uint32_t width, uint32_t depth, const std::string& subject);

} // namespace ebertan::cli
