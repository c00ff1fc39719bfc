#pragma once

#include "definitions/character.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// A bit for each of the words that a value lists, by their order in `words`.
uint32_t read_word_set(const XmlValue& value, const std::vector<std::string>& words);

// The <Status> elements of an action; and those of a scenario or of an actions file.
std::vector<StatusDefinition> read_given_statuses(const XmlElement& action);
std::vector<StatusDefinition> read_declared_statuses(const XmlElement& root);

} // namespace ebertan::core
