// What asking for places costs, and what it is worth.
//
//     bench_places [rush] [fights]
//
// With no part it runs them all. It ends with status 1 if a target is missed.
#include "parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <string_view>
#include <vector>

int main(int count, char** arguments) {
    const std::vector<std::string_view> parts(arguments + 1, arguments + count);
    const auto wants = [&](std::string_view part) {
        return parts.empty() || std::ranges::count(parts, part) > 0;
    };
    if (std::ranges::any_of(parts, [](std::string_view part) { return part != "rush" && part != "fights"; })) {
        fmt::print(stderr, "usage: bench_places [rush] [fights]\n");
        return 2;
    }
    try {
        bool is_met = true;
        if (wants("rush")) {
            is_met = ebertan::bench::print_rush_for_cover();
        }
        if (wants("fights")) {
            is_met = ebertan::bench::print_fights() && is_met;
        }
        return is_met ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
