#pragma once

#include <ebertan/ebertan.hpp>

namespace ebertan::studio {

// The part of The protocol's `Project` that the world knows: what a machine can name.
std::string project_json(World& world);

} // namespace ebertan::studio
