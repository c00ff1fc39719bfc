// ebertan_libfuzzer TARGET [libFuzzer's flags] [CORPUS | INPUT...]
#include "fuzz/mutation.hpp"
#include "fuzz/target.hpp"
#include "support/folder.hpp"

#include <cstdio>
#include <cstdlib>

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

fs::path write_seeds(Target& target, test::Folder& folder) {
    const std::vector<std::string> seeds = target.seeds();
    size_t accepted = 0;
    for (size_t seed = 0; seed < seeds.size(); ++seed) {
        folder.write("seeds/" + std::to_string(seed), seeds[seed]);
        accepted += target.run(seeds[seed]) ? 1 : 0;
    }
    expect_most_seeds(accepted, seeds.size());
    return folder.path() / "seeds";
}

} // namespace
} // namespace ebertan::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* bytes, size_t count, size_t capacity);

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) try {
    using namespace ebertan::fuzz;
    auto& [target, folder, words, pointers] = session();
    words.assign(*arguments, *arguments + *count);
    const std::string name = words.size() > 1 ? words[1] : "";
    target = target_named(name);
    words.erase(words.begin() + 1);
    // One mutation at a time, as what is refused stays so. Leaks are looked for once, at the end.
    // With so many counters, weighing inputs by their entropy would take half of the time.
    words.insert(words.begin() + 1, {"-timeout=20", "-max_len=8000", "-mutate_depth=1", "-detect_leaks=0",
                                     "-entropic=0", "-print_funcs=0"});
    if (fs::exists(dictionary_of(name))) {
        words.insert(words.begin() + 1, "-dict=" + dictionary_of(name).string());
    }
    // libFuzzer writes what it finds to the first folder.
    if (!fs::is_regular_file(words.back())) {
        words.push_back(write_seeds(*target, folder).string());
        if (fs::exists(kept_inputs_of(name))) {
            words.push_back(kept_inputs_of(name).string());
        }
    }
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    *count = static_cast<int>(pointers.size());
    pointers.push_back(nullptr);
    *arguments = pointers.data();
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    std::exit(EXIT_FAILURE);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t count) {
    ebertan::fuzz::session().target->run({reinterpret_cast<const char*>(bytes), count});
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t count, size_t capacity, unsigned seed) {
    std::string input(reinterpret_cast<const char*>(bytes), count);
    return ebertan::fuzz::mutate_in_shape(input, seed) ? input.copy(reinterpret_cast<char*>(bytes), capacity)
                                                       : LLVMFuzzerMutate(bytes, count, capacity);
}
// NOLINTEND(readability-identifier-naming)
