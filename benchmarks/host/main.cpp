// What a game pays beside the tick.
//
//     bench_host [PART...] [--against LIBRARY]
//
// With no part it runs them all. LIBRARY is the libebertan of another release, installed with its plugins.
#include "parts.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <stdexcept>
#include <vector>

int main(int count, char** arguments) {
    using namespace ebertan::bench;
    using Part = std::pair<std::string_view, void (*)()>;
    constexpr std::array parts{
        Part("reading", time_beside_ticks),
        Part("bodies", time_bodies),
        Part("rollback", time_rollback),
        Part("reload", time_reloads),
        Part("history", time_loads_with_history),
        Part("spawns", weigh_long_play),
        Part("routines", time_routines),
#ifdef HAS_STUDIO
        Part("studio", time_studio),
#endif
    };
    try {
        const std::vector<std::string> words(arguments + 1, arguments + count);
        for (auto word = words.begin(); word != words.end(); ++word) {
            if (const auto* const part = std::ranges::find(parts, *word, &Part::first); part != parts.end()) {
                part->second();
            } else if (*word == "--against" && word + 1 != words.end()) {
                time_crowd_against(*++word);
            } else {
                throw std::runtime_error("usage: bench_host [reading] [bodies] [rollback] [reload] [history] "
                                         "[spawns] [routines] [studio] [--against LIBRARY]");
            }
        }
        for (size_t part = 0; words.empty() && part < parts.size(); ++part) {
            parts[part].second();
        }
        return 0;
    } catch (const std::exception& error) {
        (void)std::fputs(error.what(), stderr);
        (void)std::fputs("\n", stderr);
        return 1;
    }
}
