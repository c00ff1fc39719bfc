#include "output/messages.hpp"

#include "output/text.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

namespace ebertan::cli {
namespace {

// The parts of the arguments that have a line break. A message may quote one part of a path, or of OLD=NEW.
std::vector<std::string>& broken_parts() {
    static std::vector<std::string> parts;
    return parts;
}

} // namespace

void note_arguments(std::span<const char* const> arguments) {
    for (std::string_view rest : arguments) {
        while (!rest.empty()) {
            const std::string_view part = rest.substr(0, rest.find_first_of("=/"));
            if (part.find('\n') != std::string_view::npos) {
                broken_parts().emplace_back(part);
            }
            rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        }
    }
}

std::string with_arguments_unbroken(std::string_view message) {
    std::string text(message);
    for (const std::string& part : broken_parts()) {
        const std::string spelt = replaced(part, "\n", "\\x0a");
        const std::string indented = replaced(part, "\n", "\n  "); // as in a list of errors
        text = replaced(replaced(text, indented, spelt), part, spelt);
    }
    return text;
}

std::string message_of(const std::exception& error) {
    const std::string_view message = error.what();
    const size_t end = message.find_first_not_of("abcdefghijklmnopqrstuvwxyz_");
    const bool names_function =
        message.starts_with("ebt_") && end != std::string_view::npos && message.substr(end).starts_with(": ");
    return with_arguments_unbroken(names_function ? message.substr(end + 2) : message);
}

bool tells_of_missing_map(std::string_view errors) {
    return errors.find("<Scenario> needs a <Map>") != std::string_view::npos ||
           errors.find("<Map> needs just one of") != std::string_view::npos;
}

void hint_at_plugins(const std::string& errors) {
    std::istringstream lines(errors);
    for (std::string line; std::getline(lines, line);) {
        const bool is_unknown =
            line.find(": unknown FSM \"") != std::string::npos || line.starts_with("unknown behaviour \"");
        if (is_unknown && !line.ends_with('?')) {
            complain(
                "note: libraries are looked for in each --plugins DIR, in plugins/ beside the scenario, in "
                "EBERTAN_PLUGIN_PATH and in the installed folder; machines in machines/ beside the scenario");
            return;
        }
    }
}

} // namespace ebertan::cli
