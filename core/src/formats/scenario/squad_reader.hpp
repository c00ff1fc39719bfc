#pragma once

#include "definitions/scenario.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// Once the groups have their counts. It also checks the squads that those name.
void read_squads(const XmlElement& root, ScenarioDefinition& scenario, Diagnostics& diagnostics);

} // namespace ebertan::core
