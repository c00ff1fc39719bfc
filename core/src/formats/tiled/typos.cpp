#include "formats/tiled/typos.hpp"

#include "foundation/spelling.hpp"
#include "foundation/values.hpp"

#include <algorithm>

namespace ebertan::core {

bool is_likely_typo(std::string_view name, std::string_view ours) {
    if (name.size() > ours.size() + 1 || name.size() + 1 < ours.size()) {
        return false;
    }
    std::string typed = lower_case(name);
    std::string meant = lower_case(ours);
    const auto start = static_cast<size_t>(std::ranges::mismatch(typed, meant).in1 - typed.begin());
    typed.erase(0, start);
    meant.erase(0, start);
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.pop_back();
        meant.pop_back();
    }
    if (typed.size() == 2 && meant.size() == 2) {
        return typed[0] == meant[1] && typed[1] == meant[0];
    }
    const bool is_one_letter = typed.size() <= 1 && meant.size() <= 1 && typed != meant;
    const bool is_other_start = start == 0 && ours.size() < 8;                              // weight, height
    const bool is_other_short_word = typed.size() == meant.size() && ours.size() < 5;       // size, side
    const bool is_suffix = start == ours.size() && typed.find_first_of("s0123456789") == 0; // npcs, npc2
    return is_one_letter && !is_other_start && !is_other_short_word && !is_suffix;
}

void warn_of_typo(std::string_view kind, std::string_view name, std::span<const std::string> ours,
                  const Source& source, Diagnostics& diagnostics) {
    const auto meant = std::ranges::find_if(ours, [&](const auto& one) { return is_likely_typo(name, one); });
    if (meant != ours.end() && !index_ignoring_case(name, ours)) {
        diagnostics.warning(source, unknown_name(kind, name, {&*meant, 1}));
    }
}

} // namespace ebertan::core
