// The child process of `ebertan check`, which loads a library and may die of it.
#pragma once

#include "command.hpp"

#include <chrono>

namespace ebertan::cli {

// As the program's first argument, this makes it the examiner.
constexpr std::string_view examiner_word = "--examiner";

struct Examination {
    std::string transcript;
    std::chrono::seconds limit;
    std::string home;                        // the folder in which the library's own files lie
    std::optional<uint32_t> behaviour;       // an index; with none, it only lists them
    bool is_second = false;                  // the second of a behaviour's two processes
    std::vector<std::string> plugin_folders; // the first is the library itself

    [[nodiscard]] std::vector<std::string> arguments() const;
};

// Takes the arguments after the word. A behaviour gets two runs. Only the last run of the second process calls
// it with whole batches.
void examine(const std::vector<std::string>& arguments);

} // namespace ebertan::cli
