#include "formats/tiled/tiled_file.hpp"

#include "formats/tiled/tiled_json.hpp"
#include "formats/tiled/typos.hpp"
#include "foundation/spelling.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

struct TiledForm {
    std::vector<std::string> attributes;
    std::vector<std::string> children;
};

TiledForm tiled_form(const std::string& attributes, const std::string& children) {
    const auto words = [](const std::string& text) {
        const std::vector<std::string_view> pieces = split(text, " ");
        return std::vector<std::string>(pieces.begin(), pieces.end());
    };
    return {words(attributes), words(children)};
}

// The names that we read, by the element that has them.
const std::map<std::string, TiledForm>& tiled_forms() {
    static const std::string layers = "properties layer objectgroup group";
    static const std::map<std::string, TiledForm> forms{
        {"map", tiled_form("orientation infinite", "tileset " + layers)},
        {"template", tiled_form("", "tileset object")},
        {"tileset", tiled_form("source tilewidth tileheight objectalignment", "properties tile")},
        {"tile", tiled_form("gid class type", "properties")},
        {"group", tiled_form("offsetx offsety", layers)},
        {"layer", tiled_form("width height offsetx offsety", "properties data")},
        {"data", tiled_form("encoding compression", "tile chunk")},
        {"objectgroup", tiled_form("offsetx offsety", "properties object")},
        {"object", tiled_form("name class type x y width height rotation gid template",
                              "properties point ellipse polygon polyline")},
        {"properties", tiled_form("", "property")},
        {"property", tiled_form("name type value", "properties")}};
    return forms;
}

void warn_of_typos_within(const XmlNode& node, const std::string& file, Diagnostics& diagnostics) {
    const TiledForm& form = tiled_forms().at(lower_case(node.own.name));
    for (const XmlField& attribute : node.attributes) {
        warn_of_typo("attribute", attribute.name, form.attributes, {file, attribute.line}, diagnostics);
    }
    for (const XmlNode& child : node.children) {
        if (!index_ignoring_case(child.own.name, form.children)) {
            warn_of_typo("element", child.own.name, form.children, {file, child.own.line}, diagnostics);
        } else if (tiled_forms().contains(lower_case(child.own.name))) {
            warn_of_typos_within(child, file, diagnostics);
        }
    }
}

} // namespace

std::unique_ptr<XmlFile> open_tiled_file(const std::filesystem::path& path, std::string_view kind,
                                         const Files& files, const Source& asker, Diagnostics& diagnostics) {
    const std::string name = to_utf8(path);
    std::string text = files.read_text(path, asker, {limits::xml_file.most, "bytes in a Tiled file"});
    XmlNode root = trim(text).starts_with('{') ? parse_tiled_json(std::move(text), kind, name)
                                               : parse_xml(std::move(text), name, diagnostics);
    if (!equal_ignoring_case(root.own.name, kind)) {
        throw InputError({name, root.own.line},
                         fmt::format("this must be a Tiled {}, but it is a {}", kind, quote(root.own.name)));
    }
    warn_of_typos_within(root, name, diagnostics);
    return std::make_unique<XmlFile>(name, std::move(root), diagnostics);
}

} // namespace ebertan::core
