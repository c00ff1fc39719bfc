#include "trial/places.hpp"

#include "command.hpp"

#include <sstream>

namespace ebertan::cli {

std::optional<PlacedMessage> placed(std::string_view message) {
    const size_t end = message.find(": ");
    const size_t colon = end == std::string_view::npos ? end : message.substr(0, end).rfind(':');
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    const auto line = number_in<uint32_t>(message.substr(colon + 1, end - colon - 1));
    if (!line) {
        return std::nullopt;
    }
    return PlacedMessage{message.substr(0, colon), *line, message.substr(end + 2)};
}

std::vector<std::string> lines_in(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        if (line.starts_with(' ') && !lines.empty()) {
            lines.back() += '\n' + line;
        } else {
            lines.push_back(line);
        }
    }
    return lines;
}

} // namespace ebertan::cli
