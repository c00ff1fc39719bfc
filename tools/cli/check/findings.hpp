#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ebertan::cli {

struct Problem {
    std::string kind; // as docs/commands.md lists them
    std::string message;
    std::optional<std::string> behaviour;
};

// What `check` makes of one file.
struct Findings {
    std::string kind;                    // "scenario", "library" and so on
    std::vector<std::string> behaviours; // of a library
    std::vector<Problem> problems;
};

} // namespace ebertan::cli
