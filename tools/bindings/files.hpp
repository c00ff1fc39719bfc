// The files that are made from the tables.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::bindings {

struct File {
    const char* path; // from the project's root
    std::string text;
};

// From this text of plugin.h, which must agree with the tables.
std::vector<File> generated_files(std::string_view header);

// Empty if it cannot be read.
std::string text_in(const std::filesystem::path& file);

std::string csharp_abi(std::string_view header);
std::string csharp_enums();
std::string csharp_fields();
std::string lua_definitions();
std::string reference();

} // namespace ebertan::bindings
