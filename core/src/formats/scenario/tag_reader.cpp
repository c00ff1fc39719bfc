#include "formats/scenario/tag_reader.hpp"

#include "definitions/tags.hpp"
#include "foundation/limits.hpp"

namespace ebertan::core {

void read_object_tags(const XmlElement& element, ObjectDefinition& object) {
    const XmlValue tags = element.attribute("tags");
    const XmlValue slots = element.attribute("slots");
    tags.parse([&](std::string_view text) { object.tags = parse_tags(text); });
    slots.read(object.slots);
    if (slots && !tags) {
        slots.error("slots needs tags, as NPCs claim an object by its tag");
    }
    object.slots = object.tags.empty() ? 0 : object.slots;
}

void read_tags(const XmlElement& root, ScenarioDefinition& scenario) {
    const auto add = [&](std::string_view tag, const Source& source) {
        limits::tags.check(scenario.known_names.add(name_kinds::tag, tag), source);
    };
    uint64_t slots = 0;
    for (const ObjectDefinition& object : scenario.objects) {
        limits::slots.check(slots += object.slots, object.source);
        for (const std::string& tag : object.tags) {
            add(tag, object.source);
        }
    }
    for (const XmlElement& element : root.children("Tag", limits::tags)) {
        element.attribute("name").parse([&](std::string_view text) {
            const std::vector<std::string> words = parse_tags(text);
            if (words.size() != 1) {
                throw BadValue(text, "must be one word");
            }
            add(words.front(), element.source());
        });
    }
}

} // namespace ebertan::core
