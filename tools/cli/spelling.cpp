#include "spelling.hpp"

#include <algorithm>
#include <cctype>

namespace ebertan::cli {
namespace {

bool same_letter(unsigned char left, unsigned char right) {
    return std::tolower(left) == std::tolower(right);
}

// A slip is a letter too many, one too few, a wrong one, or two that changed places.
bool within_slips(std::string_view typed, std::string_view meant, size_t slips) {
    while (!typed.empty() && !meant.empty() && same_letter(typed.front(), meant.front())) {
        typed.remove_prefix(1);
        meant.remove_prefix(1);
    }
    if (typed.empty() || meant.empty() || slips == 0) {
        return typed.size() + meant.size() <= slips;
    }
    const auto after_skipping = [&](size_t of_typed, size_t of_meant) {
        return within_slips(typed.substr(of_typed), meant.substr(of_meant), slips - 1);
    };
    const bool swapped = typed.size() > 1 && meant.size() > 1 && same_letter(typed[0], meant[1]) &&
                         same_letter(typed[1], meant[0]);
    return after_skipping(1, 0) || after_skipping(0, 1) || after_skipping(1, 1) ||
           (swapped && after_skipping(2, 2));
}

} // namespace

std::string did_you_mean(std::string_view word, std::span<const std::string> choices) {
    const size_t letters = word.size() - std::min(word.find_first_not_of('-'), word.size());
    const size_t most_slips = letters < 5 ? 1 : 2;
    auto found = choices.end();
    for (size_t slips = 0; slips <= most_slips && found == choices.end(); ++slips) {
        found = std::ranges::find_if(
            choices, [&](const std::string& choice) { return within_slips(word, choice, slips); });
    }
    if (found == choices.end() && letters >= 3) {
        found = std::ranges::find_if(choices, [&](const std::string& choice) {
            return choice.starts_with(word) || word.starts_with(choice);
        });
    }
    return found == choices.end() ? "" : "; did you mean \"" + *found + "\"?";
}

} // namespace ebertan::cli
