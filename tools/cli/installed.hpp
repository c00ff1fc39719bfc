// What was installed with this program, wherever that has since been moved.
#pragma once

#include <filesystem>

namespace ebertan::cli {

std::filesystem::path program_file();
std::filesystem::path package_folder(); // for CMake's find_package
std::filesystem::path config_folder();

} // namespace ebertan::cli
