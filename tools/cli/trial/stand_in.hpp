// Making up a scenario around one of its parts, so that the part can be loaded alone.
#pragma once

#include <ebertan/ebertan.hpp>

#include <filesystem>

namespace ebertan::cli {

// Where a scenario that uses the file would lie.
std::filesystem::path home_of(const std::filesystem::path& file);

// The name of each file that is made up and supplied from memory.
constexpr const char* stand_in_file = "(check).xml";

// Loads a scenario as if it lay in `folder`. An error's lines do not point into it.
void load_stand_in(World& world, const std::filesystem::path& folder, const std::string& scenario);

// Enough of it to find names in, though it be in UTF-16 or not well formed.
std::string rough_text_of(const std::filesystem::path& file);

std::string xml_escaped(std::string_view text);

// `<name>text</name>`, with the text escaped.
std::string xml_element(std::string_view name, std::string_view text);

} // namespace ebertan::cli
