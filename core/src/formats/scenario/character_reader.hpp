#pragma once

#include "definitions/character.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// From the <NPC> at the root of a character file.
CharacterDefinition read_character(const XmlElement& root);

} // namespace ebertan::core
