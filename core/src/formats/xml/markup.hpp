#pragma once

#include <string>

namespace ebertan::core {

// The one pass over XML before tinyxml2 builds a tree of it. Throws InputError if the markup passes a limit.
// On its way it blanks a DOCTYPE and each <?...?>, and gives a closing tag the letter case of its opening one,
// as tinyxml2 would refuse those. Lines stay where they were, and bad syntax is left to the parser.
void prepare_markup(std::string& text, const std::string& file);

} // namespace ebertan::core
