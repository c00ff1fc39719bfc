// binding_writer ROOT: brings the generated files of the project at ROOT up to date.
#include "agreement.hpp"
#include "files.hpp"
#include "header.hpp"

#include <fstream>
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
        if (!(std::ofstream(root / file.path, std::ios::binary) << file.text << std::flush)) {
            throw std::runtime_error(std::string("Cannot write ") + file.path);
        }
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
