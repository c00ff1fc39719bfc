#include "formats/tiled/tiled_properties.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr size_t most_tiled_properties = 256;

void add_properties(const XmlElement& owner, const std::string& prefix, TiledProperties& properties) {
    const std::optional<XmlElement> list = owner.child("properties");
    for (const XmlElement& element : list ? list->children({"property"}) : std::vector<XmlElement>()) {
        const std::string name = prefix + text_or(element.required_attribute("name"));
        const std::string type = text_or(element.attribute("type"));
        const XmlValue attribute = element.attribute("value");
        const XmlValue value = attribute ? attribute : element.text();
        if (type == "class") {
            add_properties(element, name + '.', properties);
        } else if (equal_ignoring_case(name, TiledProperties::switch_name)) {
            value.read(properties.is_ours.emplace(true));
        } else if (properties.list.size() == most_tiled_properties) {
            owner.error(fmt::format("this has more than {} properties", most_tiled_properties));
        } else if (properties.find(name) != nullptr) {
            element.error(fmt::format("the property {} is repeated", quote(name)));
        } else {
            const bool is_reference = type == "object";
            const bool is_unset = is_reference && value.text() == "0";
            properties.list.push_back(
                {name, is_unset ? "" : value.text(), element.source().line, is_reference, type == "list"});
        }
    }
}

} // namespace

const TiledProperty* TiledProperties::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        list, [&](const TiledProperty& property) { return equal_ignoring_case(property.name, name); });
    return found == list.end() ? nullptr : &*found;
}

void TiledProperties::inherit(const TiledProperties& base, int line) {
    class_name = class_name.empty() ? base.class_name : class_name;
    is_ours = is_ours.has_value() ? is_ours : base.is_ours;
    for (const TiledProperty& property : base.list) {
        if (find(property.name) == nullptr) {
            list.emplace_back(property).line = line;
        }
    }
}

TiledProperties read_tiled_properties(const XmlElement& owner) {
    // Tiled 1.9 writes "class", and the versions before and after it "type".
    TiledProperties properties{.class_name =
                                   text_or(owner.attribute("class"), text_or(owner.attribute("type")))};
    add_properties(owner, "", properties);
    return properties;
}

void warn_of_misspelt_properties(const TiledProperties& properties, const std::string& file,
                                 Diagnostics& diagnostics) {
    const std::array names{std::string(TiledProperties::terrain), std::string(TiledProperties::switch_name)};
    for (const TiledProperty& property : properties.list) {
        if (!index_ignoring_case(property.name, names) && nearest_name(property.name, names)) {
            diagnostics.warning({file, property.line}, unknown_name("property", property.name, names));
        }
    }
}

} // namespace ebertan::core
