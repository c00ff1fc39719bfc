#include "spelling.hpp"

#include "setup_call.hpp"

#include <algorithm>

namespace ebertan::cli {
namespace {

// Every option has them, so they make no two alike.
std::string without_dashes(std::string_view word) {
    return std::string(word.substr(std::min(word.find_first_not_of('-'), word.size())));
}

// As the core judges the names in a file. Gives the number of choices if none is near.
size_t nearest_choice(std::string_view word, std::span<const std::string> choices) {
    std::vector<std::string> bare(choices.size());
    std::vector<const char*> names(choices.size());
    for (size_t choice = 0; choice < choices.size(); ++choice) {
        bare[choice] = without_dashes(choices[choice]);
        names[choice] = bare[choice].c_str();
    }
    const char* nearest = nullptr;
    SetupCall question([&](const ebt_host* host) {
        nearest = host->suggest(host, without_dashes(word).c_str(), names.data(),
                                static_cast<uint32_t>(names.size()));
    });
    World world({.size = sizeof(ebt_world_options), .no_libraries = 1});
    question.run_in(world);
    return static_cast<size_t>(std::ranges::find(names, nearest) - names.begin());
}

} // namespace

std::string did_you_mean(std::string_view word, std::span<const std::string> choices) {
    auto found = choices.begin() + static_cast<ptrdiff_t>(nearest_choice(word, choices));
    if (found == choices.end() && without_dashes(word).size() >= 3) {
        found = std::ranges::find_if(choices, [&](const std::string& choice) {
            return choice.starts_with(word) || word.starts_with(choice);
        });
    }
    return found == choices.end() ? "" : "; did you mean \"" + *found + "\"?";
}

} // namespace ebertan::cli
