#include "installed.hpp"

#include <boost/dll/runtime_symbol_info.hpp>

namespace ebertan::cli {
namespace {

std::filesystem::path from_program(const char* path) {
    return (program_file().parent_path() / path).lexically_normal();
}

} // namespace

std::filesystem::path program_file() {
    return boost::dll::program_location();
}

std::filesystem::path package_folder() {
    return from_program(EBERTAN_PACKAGE_FROM_PROGRAM);
}

std::filesystem::path config_folder() {
    return from_program(EBERTAN_CONFIG_FROM_PROGRAM);
}

} // namespace ebertan::cli
