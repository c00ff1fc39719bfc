// The library's messages, made fit for someone who has typed a command.
#pragma once

#include <exception>
#include <span>
#include <string>
#include <string_view>

namespace ebertan::cli {

// Call it once, before any thread starts.
void note_arguments(std::span<const char* const> arguments);

// A message may have several lines, so a line break that it quotes from the arguments is spelt as `\x0a`.
std::string with_arguments_unbroken(std::string_view message);

// Likewise, and without the name of the C function with which the host API starts some of its messages.
std::string message_of(const std::exception& error);

// Whether one of these errors is of a scenario that has no <Map>, or one with no ground.
bool tells_of_missing_map(std::string_view errors);

// If one of these errors is of a behaviour that is unknown, and like no other, says where plugins are found.
void hint_at_plugins(const std::string& errors);

} // namespace ebertan::cli
