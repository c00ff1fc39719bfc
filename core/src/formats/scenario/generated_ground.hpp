// Ground that is made by rule, for a map whose size follows its population.
#pragma once

#include "definitions/scenario.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// Shapes level ground by a <Hills> element.
void raise_hills(const XmlElement& element, HeightMap& ground);

// Follows a <Scatter> element. The cells that the scenario names stay clear.
void scatter_obstacles(const XmlElement& element, ScenarioDefinition& scenario);

} // namespace ebertan::core
