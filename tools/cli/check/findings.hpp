#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace ebertan::cli {

struct Problem {
    std::string kind; // as docs/commands.md lists them, or "warning"
    std::string message;
    std::optional<std::string> behaviour;

    [[nodiscard]] bool is_warning() const { return kind == "warning"; }
};

// What `check` makes of one file.
struct Findings {
    std::string kind;                    // "scenario", "library" and so on
    std::vector<std::string> behaviours; // of a library
    std::vector<Problem> problems;

    // Of the problems that are not warnings.
    [[nodiscard]] size_t fault_count() const {
        return problems.size() - static_cast<size_t>(std::ranges::count_if(problems, &Problem::is_warning));
    }
};

} // namespace ebertan::cli
