#include "fuzz/target.hpp"

#include "fuzz/trial.hpp"

#include <cstdio>

namespace ebertan::fuzz {

std::unique_ptr<Target> target_named(const std::string& name) {
    const std::map<std::string, std::unique_ptr<Target> (*)()> targets{{"xml", xml_target},
                                                                       {"trees", trees_target},
                                                                       {"conditions", conditions_target},
                                                                       {"scripts", scripts_target},
                                                                       {"maps", maps_target},
                                                                       {"saves", saves_target},
                                                                       {"recordings", recordings_target}};
    if (!targets.contains(name)) {
        std::string names;
        for (const auto& [known, make] : targets) {
            names += ' ' + known;
        }
        throw std::invalid_argument("name one of these targets:" + names);
    }
    return targets.at(name)();
}

std::filesystem::path dictionary_of(const std::string& target) {
    return std::filesystem::path(EBERTAN_SOURCE_DIR) / "tests/fuzz/dictionaries" / (target + ".dict");
}

std::filesystem::path kept_inputs_of(const std::string& target) {
    return std::filesystem::path(EBERTAN_SOURCE_DIR) / "tests/fuzz/kept" / target;
}

void expect_most_seeds(size_t accepted, size_t seeds) {
    std::fprintf(stderr, "%zu of %zu seeds are accepted\n", accepted, seeds);
    expect(accepted * 3 > seeds * 2, "most seeds are accepted");
}

} // namespace ebertan::fuzz

#ifdef __clang__
// libFuzzer's own -malloc_limit_mb does nothing unless it looks for leaks after each input.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" __attribute__((visibility("default"))) const char* __asan_default_options() {
    return "max_allocation_size_mb=128";
}
#endif
