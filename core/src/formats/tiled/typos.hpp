// A Tiled map is full of names that are the game's own. So only a very near miss counts as a typo for one of
// ours.
#pragma once

#include "foundation/diagnostics.hpp"

#include <span>

namespace ebertan::core {

// Whether one letter is added, dropped, changed or swapped, in a way that seldom makes another word.
bool is_likely_typo(std::string_view name, std::string_view ours);

// Says nothing of a name that is among `ours`.
void warn_of_typo(std::string_view kind, std::string_view name, std::span<const std::string> ours,
                  const Source& source, Diagnostics& diagnostics);

} // namespace ebertan::core
