// Tasks, and the places and objects that they lead to.
#pragma once

#include "definitions/scenario.hpp"
#include "formats/xml.hpp"

namespace ebertan::core {

// Whether a cell lies on the map is the world's to say.
inline constexpr Range coordinates = signed_amounts;
inline constexpr Range headings{-360, 360};

// From the attributes `x` and `z`.
Cell read_cell(const XmlElement& element);

std::vector<ObjectDefinition> read_objects(const XmlElement& scenario);
TaskDefinition read_task(const XmlElement& element, std::span<const ObjectDefinition> objects);

// Once the map is read, gives their cells to the objects, and to the places that name one.
void fit_objects_to_map(ScenarioDefinition& scenario);

} // namespace ebertan::core
