#pragma once

#include <ebertan/plugin/description.hpp>

#include <filesystem>
#include <map>

namespace ebertan::xml_reference {

// The description of each kind of file: the core's, and the shipped plugins'.
const xml::Parts& roots();

// Texts, by their paths.
using Texts = std::map<std::filesystem::path, std::string>;

// What the schema and the manual of the project in `folder` should say, where they say something else.
Texts corrections(const std::filesystem::path& folder);

} // namespace ebertan::xml_reference
