// Checking a scenario by loading it, and any part of one by loading a stand-in for the rest.
#pragma once

#include "check/findings.hpp"
#include "host.hpp"

#include <filesystem>

namespace ebertan::cli {

// `file` may be a shipped scenario's name. `scenario` is the one that a save or a recording was made in.
Findings check_file(const std::filesystem::path& file, const HostSettings& settings,
                    const std::optional<std::string>& scenario);

// Where a scenario that uses the file would lie.
std::filesystem::path home_of(const std::filesystem::path& file);

// The name of each file that is made up and supplied from memory.
constexpr const char* stand_in_file = "(check).xml";

// Loads a scenario as if it lay in `folder`. An error's lines do not point into it.
void load_stand_in(World& world, const std::filesystem::path& folder, const std::string& scenario);

// In lower case; empty if it has none. The file need not be well formed.
std::string root_element_of(const std::filesystem::path& file);

// `<name>text</name>`, with the text escaped.
std::string xml_element(std::string_view name, std::string_view text);

} // namespace ebertan::cli
