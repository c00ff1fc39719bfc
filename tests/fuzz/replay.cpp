// Stands in for libFuzzer with any compiler: runs each input once, and ignores the flags.
#include "fuzz/entry.hpp"
#include "fuzz/trial.hpp"
#include "support/folder.hpp"

#include <cstdio>

namespace {

void replay(const std::string& name, const std::string& input) {
    std::fprintf(stderr, "%s\n", name.c_str());
    LLVMFuzzerTestOneInput(reinterpret_cast<const uint8_t*>(input.data()), input.size());
}

} // namespace

size_t LLVMFuzzerMutate(uint8_t* /*bytes*/, size_t count, size_t /*capacity*/) {
    return count;
}

int main(int count, char** arguments) try {
    LLVMFuzzerInitialize(&count, &arguments);
    for (int index = 1; index < count; ++index) {
        const std::string path = arguments[index];
        if (std::filesystem::is_directory(path)) {
            for (const auto& [name, input] : ebertan::fuzz::files_under(std::filesystem::absolute(path))) {
                replay(name, input);
            }
        } else if (!path.starts_with('-')) {
            replay(path, ebertan::test::read_file(path));
        }
    }
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
