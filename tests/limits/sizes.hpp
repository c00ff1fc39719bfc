// The numbers in these tests are those of docs/limits.md, and not the code's constants.
#pragma once

#include "support/stage.hpp"

#include <doctest/doctest.h>

namespace ebertan::test {

inline constexpr size_t mebibyte = 1U << 20U;

// `pattern` so many times, with its number in place of each #.
inline std::string times(size_t count, std::string_view pattern) {
    std::string text;
    for (size_t index = 0; index < count; ++index) {
        std::string_view rest = pattern;
        for (size_t mark = rest.find('#'); mark != std::string_view::npos; mark = rest.find('#')) {
            text.append(rest.substr(0, mark)).append(std::to_string(index));
            rest.remove_prefix(mark + 1);
        }
        text.append(rest);
    }
    return text;
}

inline std::string adept(const std::string& more) {
    return npc_xml("Ada", {1, 1}, "Adept", more);
}

// XML files, each named `stem` and its number.
inline void supply_copies(Stage& stage, size_t count, const std::string& stem, const std::string& text) {
    for (size_t index = 0; index < count; ++index) {
        stage.world.supply((stage.folder.path() / (stem + std::to_string(index) + ".xml")).string(), text);
    }
}

template <class Work>
std::string refusal_of(Work work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

inline void check_says(const std::string& message, const std::string& part) {
    CAPTURE(message);
    CAPTURE(part);
    CHECK(contains(message, part));
}

// `scenario` writes any files that it needs, and gives the children of <Scenario>.
using Sized = std::function<std::string(Stage& stage, size_t count)>;

// For a limit with words of its own.
inline void check_refused_past(size_t most, const std::string& cause, const Sized& scenario) {
    CAPTURE(cause);
    Stage stage;
    CHECK(stage.refusal(scenario(stage, most)) == "");
    const std::string refusal = stage.refusal(scenario(stage, most + 1));
    check_says(refusal, cause);
    check_says(refusal, ".xml:");
}

inline void check_limit(size_t most, const std::string& what, const Sized& scenario) {
    check_refused_past(most, "too many " + what + "; the most is " + std::to_string(most), scenario);
}

} // namespace ebertan::test
