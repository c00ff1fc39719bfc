#pragma once

#include <ebertan/ebertan.hpp>

namespace ebertan::studio {

// The part of the protocol's `Project` that the world knows: what a machine or a tree can name.
std::string project_json(World& world);

} // namespace ebertan::studio
