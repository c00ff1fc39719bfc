#pragma once

#include "definitions/scenario.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// What <Scenario> says of the world as a whole: its attributes, rules, sides and levels of detail.
// Throws InputError if its format is too new, or past a limit.
void read_settings(const XmlElement& root, ScenarioDefinition& scenario);

} // namespace ebertan::core
