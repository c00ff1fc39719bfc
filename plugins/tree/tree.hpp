// A behaviour tree. It ticks as in BehaviorTree.CPP 4, once in each think, and in game time.
#pragma once

#include "logic/behaviour.hpp"

namespace ebertan::tree {

// Setup. Reports every fault, and gives no runner if one is an error.
logic::Loaded read_tree(logic::Loading& loading, const char* path, const logic::Holder& holder);

} // namespace ebertan::tree
