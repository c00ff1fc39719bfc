#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ebertan::core {

// Of UTF-8 in any script, letter by letter, and alike in every locale. Accents are composed first, and a length
// in bytes may change.
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view left, std::string_view right);

// The index of the candidate that `name` most likely misspells, if any is near enough.
std::optional<size_t> nearest_name(std::string_view name, std::span<const std::string> candidates);

// `unknown FSM "BasicFMS"; did you mean "BasicFSM"?` With no near name, it lists a few candidates instead.
std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string> candidates);

} // namespace ebertan::core
