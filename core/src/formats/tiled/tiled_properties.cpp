#include "formats/tiled/tiled_properties.hpp"

#include "formats/tiled/typos.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr size_t most_tiled_properties = 256;

void add_properties(const XmlElement& owner, const std::string& prefix, TiledProperties& properties);

void add_property(const XmlElement& element, const std::string& prefix, TiledProperties& properties) {
    const std::string name = prefix + text_or(element.attribute("name"));
    const std::string type = text_or(element.attribute("type"));
    const XmlValue attribute = element.attribute("value");
    const XmlValue value = attribute ? attribute : element.text();
    const auto is_namesake = [&](const TiledProperty& other) { return equal_ignoring_case(other.name, name); };
    if (type == "class") {
        add_properties(element, name + '.', properties);
    } else if (equal_ignoring_case(name, TiledProperties::switch_name)) {
        value.read(properties.is_ours.emplace(true));
    } else if (const auto other = std::ranges::find_if(properties.list, is_namesake);
               other != properties.list.end()) {
        other->is_repeated = true;
    } else {
        const bool is_unset = type == "object" && value.text() == "0";
        properties.list.push_back({.name = name,
                                   .text = is_unset ? "" : value.text(),
                                   .line = element.source().line,
                                   .is_reference = type == "object",
                                   .is_list = type == "list",
                                   .holder = type == "file" ? element.source().file : ""});
    }
}

void add_properties(const XmlElement& owner, const std::string& prefix, TiledProperties& properties) {
    for (const XmlElement& list : owner.children({"properties"})) {
        for (const XmlElement& element : list.children({"property"})) {
            if (properties.list.size() <= most_tiled_properties) {
                add_property(element, prefix, properties);
            }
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
    if (properties.list.size() > most_tiled_properties) {
        owner.error(fmt::format("this has more than {} properties", most_tiled_properties));
    }
    return properties;
}

void warn_of_misspelt_properties(const TiledProperties& properties, const std::string& file,
                                 Diagnostics& diagnostics) {
    const std::array names{std::string(TiledProperties::terrain), std::string(TiledProperties::switch_name)};
    for (const TiledProperty& property : properties.list) {
        warn_of_typo("property", property.name, names, {file, property.line}, diagnostics);
    }
}

} // namespace ebertan::core
