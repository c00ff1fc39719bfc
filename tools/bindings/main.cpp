// binding_writer ROOT: brings the generated files of the project at ROOT up to date.
#include "agreement.hpp"
#include "files.hpp"
#include "header.hpp"
#include "whole_file.hpp"

#include <iostream>

namespace ebertan::bindings {
namespace {

void write_files(const std::filesystem::path& root) {
    const std::string header = text_in(root / header_path);
    if (const std::string lines = disagreements(header); !lines.empty()) {
        throw std::runtime_error(lines + "So nothing is written");
    }
    for (const File& file : generated_files(header)) {
        if (text_in(root / file.path) == file.text) {
            continue;
        }
        write_whole_file(root / file.path, file.text);
        std::cout << "Wrote " << file.path << '\n';
    }
}

} // namespace
} // namespace ebertan::bindings

int main(int count, char** arguments) {
    if (count != 2) {
        std::cerr << "usage: binding_writer ROOT\n";
        return 2;
    }
    try {
        ebertan::bindings::write_files(arguments[1]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
