#include "spelling.hpp"

#include <ebertan/ebertan.hpp>

#include <algorithm>

namespace ebertan::cli {
namespace {

// Every option has them, so they make no two alike.
std::string without_dashes(std::string_view word) {
    return std::string(word.substr(std::min(word.find_first_not_of('-'), word.size())));
}

} // namespace

std::string did_you_mean(std::string_view word, std::span<const std::string> choices) {
    std::vector<std::string> bare(choices.size());
    std::ranges::transform(choices, bare.begin(), without_dashes);
    auto found =
        choices.begin() + static_cast<ptrdiff_t>(suggest(without_dashes(word), bare).value_or(bare.size()));
    if (found == choices.end() && without_dashes(word).size() >= 3) {
        found = std::ranges::find_if(choices, [&](const std::string& choice) {
            return choice.starts_with(word) || word.starts_with(choice);
        });
    }
    return found == choices.end() ? "" : "; did you mean \"" + *found + "\"?";
}

} // namespace ebertan::cli
