// Where the library's messages point.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::cli {

// The parts of "file:line: cause".
struct PlacedMessage {
    std::string_view file;
    uint32_t line;
    std::string_view cause;
};

std::optional<PlacedMessage> placed(std::string_view message);

// One for each message: an indented line stays with the one before it.
std::vector<std::string> lines_in(const std::string& text);

} // namespace ebertan::cli
