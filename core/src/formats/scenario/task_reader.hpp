// Tasks, and the places and objects that they lead to.
#pragma once

#include "definitions/scenario.hpp"
#include "formats/xml/xml.hpp"

#include <array>
#include <unordered_map>

namespace ebertan::core {

// In place of the described range: whether a cell lies on the map is the world's to say.
inline constexpr Range coordinates = signed_amounts;

// From the attributes `x` and `z`.
Cell read_cell(const XmlElement& element);

// From `y`, or from the attribute `point`. Returns whether the element needs a cell, as it has no point.
bool read_spot(const XmlElement& element, const std::array<XmlValue, 3>& x_y_z, Spot& spot);

// Finds objects by name, in a list that may still grow.
class ObjectIndex {
public:
    explicit ObjectIndex(const std::vector<ObjectDefinition>& objects) : objects_(&objects) {}

    // Reports a name that no object has.
    void move_to_object(TaskPlace& place, const XmlValue& name);

private:
    const std::vector<ObjectDefinition>* objects_;
    std::unordered_map<std::string, uint32_t> by_name_;
    uint32_t indexed_ = 0;
};

std::vector<ObjectDefinition> read_objects(std::span<const XmlElement> elements);
TaskDefinition read_task(const XmlElement& element, ObjectIndex& objects);

// Once the map is read, gives their cells and their points to objects, places and positions.
void fit_objects_to_map(ScenarioDefinition& scenario);

} // namespace ebertan::core
