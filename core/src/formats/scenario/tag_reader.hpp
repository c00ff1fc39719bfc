#pragma once

#include "definitions/scenario.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// The `tags` and the `slots` of an <Object>.
void read_object_tags(const XmlElement& element, ObjectDefinition& object);

// Makes known the tags of the scenario's objects, and those of its <Tag> elements.
void read_tags(const XmlElement& root, ScenarioDefinition& scenario);

} // namespace ebertan::core
