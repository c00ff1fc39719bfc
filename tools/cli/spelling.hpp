#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ebertan::cli {

// `; did you mean "sweep"?` for the choice that `word` most likely misspells or begins; empty if none is near.
std::string did_you_mean(std::string_view word, std::span<const std::string> choices);

} // namespace ebertan::cli
