#pragma once

#include "definitions/character.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// From the <Actions> at the root of an action file.
ActionSetDefinition read_actions(const XmlElement& root);

} // namespace ebertan::core
