#pragma once

#include <ebertan/plugin.h>

#include <span>
#include <string>

namespace ebertan::tree {

// The <TreeNodesModel> that tells an editor of these functions, and of the nodes that BehaviorTree.CPP lacks.
std::string nodes_model(std::span<const ebt_function* const> functions);

} // namespace ebertan::tree
