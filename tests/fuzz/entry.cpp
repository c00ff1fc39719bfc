// ebertan_fuzz TARGET [libFuzzer's flags] [CORPUS | INPUT...]
#include "fuzz/entry.hpp"

#include "fuzz/mutation.hpp"
#include "fuzz/target.hpp"
#include "support/folder.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>

namespace ebertan::fuzz {
namespace {

namespace fs = std::filesystem;

// The target's worlds outlast every input, which keeps the plugins loaded whose counters libFuzzer reads.
struct Session {
    std::unique_ptr<Target> target;
    test::Folder folder;
    std::vector<std::string> arguments;
    std::vector<char*> pointers;
};

Session& session() {
    static Session the_session;
    return the_session;
}

std::unique_ptr<Target> target_named(const std::string& name) {
    const std::map<std::string, std::unique_ptr<Target> (*)()> targets{{"xml", xml_target},
                                                                       {"conditions", conditions_target},
                                                                       {"maps", maps_target},
                                                                       {"saves", saves_target},
                                                                       {"recordings", recordings_target}};
    return targets.contains(name) ? targets.at(name)() : nullptr;
}

// A target whose seeds are refused would pass for ever, and try nothing.
fs::path write_seeds(Target& target, test::Folder& folder) {
    const std::vector<std::string> seeds = target.seeds();
    size_t accepted = 0;
    for (size_t seed = 0; seed < seeds.size(); ++seed) {
        folder.write("seeds/" + std::to_string(seed), seeds[seed]);
        accepted += target.run(seeds[seed]) ? 1 : 0;
    }
    std::fprintf(stderr, "%zu of %zu seeds are accepted\n", accepted, seeds.size());
    if (accepted * 3 <= seeds.size() * 2) {
        std::exit(EXIT_FAILURE);
    }
    return folder.path() / "seeds";
}

} // namespace
} // namespace ebertan::fuzz

#ifdef __clang__
// libFuzzer's own -malloc_limit_mb does nothing unless it looks for leaks after each input.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" __attribute__((visibility("default"))) const char* __asan_default_options() {
    return "max_allocation_size_mb=128";
}
#endif

int LLVMFuzzerInitialize(int* count, char*** arguments) {
    using namespace ebertan::fuzz;
    auto& [target, folder, words, pointers] = session();
    words.assign(*arguments, *arguments + *count);
    const std::string name = words.size() > 1 ? words[1] : "";
    target = target_named(name);
    if (!target) {
        std::fputs("Name a target: xml, conditions, maps, saves or recordings\n", stderr);
        std::exit(2);
    }
    const fs::path own = fs::path(EBERTAN_SOURCE_DIR) / "tests/fuzz";
    const fs::path dictionary = own / "dictionaries" / (name + ".dict");
    words.erase(words.begin() + 1);
    // One mutation at a time, as what is refused stays so. Leaks are looked for once, at the end.
    // With so many counters, weighing inputs by their entropy would take half of the time.
    words.insert(words.begin() + 1, {"-timeout=20", "-max_len=6000", "-mutate_depth=1", "-detect_leaks=0",
                                     "-entropic=0", "-print_funcs=0"});
    if (fs::exists(dictionary)) {
        words.insert(words.begin() + 1, "-dict=" + dictionary.string());
    }
    // libFuzzer writes what it finds to the first folder.
    if (!fs::is_regular_file(words.back())) {
        words.push_back(write_seeds(*target, folder).string());
        if (fs::exists(own / "kept" / name)) {
            words.push_back((own / "kept" / name).string());
        }
    }
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    *count = static_cast<int>(pointers.size());
    pointers.push_back(nullptr);
    *arguments = pointers.data();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t count) {
    ebertan::fuzz::session().target->run({reinterpret_cast<const char*>(bytes), count});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t count, size_t capacity, unsigned seed) {
    std::string input(reinterpret_cast<const char*>(bytes), count);
    return ebertan::fuzz::mutate_in_shape(input, seed) ? input.copy(reinterpret_cast<char*>(bytes), capacity)
                                                       : LLVMFuzzerMutate(bytes, count, capacity);
}
