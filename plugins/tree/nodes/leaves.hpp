// Nodes that hold no others: scripts, named functions, and machines.
#pragma once

#include "tree/reading/making.hpp"

namespace ebertan::tree {

// It runs a command, and succeeds.
std::unique_ptr<Node> command_node(logic::Compiled command);

std::unique_ptr<Node> function_node(const ebt_function& function, Making& making);

// It also stands in for one that has an error.
std::unique_ptr<Node> failing_node();

} // namespace ebertan::tree
