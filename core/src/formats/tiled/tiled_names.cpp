#include "formats/tiled/tiled_names.hpp"

#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"

#include <set>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

struct TiledForm {
    std::vector<std::string> attributes;
    std::vector<std::string> children; // those that may repeat come first
    size_t repeating = 0;
};

TiledForm tiled_form(const std::string& attributes, const std::string& repeating, const std::string& single) {
    const auto words = [](const std::string& text) {
        const std::vector<std::string_view> pieces = split(text, " ");
        return std::vector<std::string>(pieces.begin(), pieces.end());
    };
    return {words(attributes), words(repeating + ' ' + single), words(repeating).size()};
}

// Of the elements that we read, by their names. Within the others, such as an image, anything goes.
std::map<std::string, TiledForm> tiled_forms() {
    const std::string layers = "layer objectgroup imagelayer group";
    const std::string of_a_layer = "id name class type x y width height opacity visible locked tintcolor mode "
                                   "offsetx offsety parallaxx parallaxy";
    return {
        {"map",
         tiled_form("version tiledversion class type orientation renderorder compressionlevel width height "
                    "tilewidth tileheight skewx skewy hexsidelength staggeraxis staggerindex parallaxoriginx "
                    "parallaxoriginy backgroundcolor nextlayerid nextobjectid infinite",
                    "tileset " + layers, "properties editorsettings")},
        {"template", tiled_form("", "tileset", "object")},
        {"tileset",
         tiled_form("firstgid source version tiledversion name class type tilewidth tileheight spacing margin "
                    "tilecount columns objectalignment tilerendersize fillmode backgroundcolor",
                    "tile",
                    "properties editorsettings image tileoffset grid terraintypes wangsets transformations")},
        {"tile", tiled_form("id gid class type terrain probability x y width height", "",
                            "properties image objectgroup animation")},
        {"group", tiled_form(of_a_layer, layers, "properties")},
        {"layer", tiled_form(of_a_layer, "", "properties data")},
        {"data", tiled_form("encoding compression", "tile chunk", "")},
        {"objectgroup", tiled_form(of_a_layer + " color draworder", "object", "properties")},
        {"object", tiled_form("id name class type x y width height rotation opacity gid visible template", "",
                              "properties point ellipse capsule polygon polyline text image")},
        {"properties", tiled_form("", "property", "")},
        {"property", tiled_form("name type propertytype value", "item", "properties")}};
}

class TiledNameCheck {
public:
    TiledNameCheck(const std::string& file, Diagnostics& diagnostics)
        : file_(&file), diagnostics_(&diagnostics) {}

    void check(const XmlNode& node) {
        const auto found = forms_.find(lower_case(node.own.name));
        if (found == forms_.end()) {
            return;
        }
        const TiledForm& form = found->second;
        uint64_t met = 0;
        for (const XmlField& attribute : node.attributes) {
            if (const std::optional<size_t> index = index_ignoring_case(attribute.name, form.attributes)) {
                meet_once(*index, attribute, node, met);
            } else {
                report_unknown("attribute", attribute, form.attributes);
            }
        }
        met = 0;
        for (const XmlNode& child : node.children) {
            if (is_flooded(*diagnostics_)) {
                return;
            }
            if (const std::optional<size_t> index = index_ignoring_case(child.own.name, form.children)) {
                if (*index >= form.repeating) {
                    meet_once(*index, child.own, node, met);
                }
                check(child);
            } else if (forms_.contains(lower_case(child.own.name))) {
                error(child.own, fmt::format("<{}> has no place in <{}>", child.own.name, node.own.name));
            } else {
                report_unknown("element", child.own, form.children);
            }
        }
    }

private:
    void error(const XmlField& field, std::string_view cause) {
        diagnostics_->error({*file_, field.line}, cause);
    }

    // `met` has a bit for each name.
    void meet_once(size_t index, const XmlField& field, const XmlNode& parent, uint64_t& met) {
        const uint64_t bit = uint64_t{1} << index;
        if ((met & bit) != 0) {
            error(field, fmt::format(R"("{}" is repeated in <{}>)", field.name, parent.own.name));
        }
        met |= bit;
    }

    // Only where it is first met.
    void report_unknown(std::string_view kind, const XmlField& field, std::span<const std::string> known) {
        if (told_.size() > limits::errors || !told_.insert(field.name).second) {
            return;
        }
        if (nearest_name(field.name, known)) {
            error(field, unknown_name(kind, field.name, known));
        } else {
            diagnostics_->warning({*file_, field.line},
                                  fmt::format(R"(the unknown {} "{}" is ignored)", kind, field.name));
        }
    }

    const std::string* file_;
    Diagnostics* diagnostics_;
    std::map<std::string, TiledForm> forms_ = tiled_forms();
    std::set<std::string_view> told_;
};

} // namespace

void check_tiled_names(const XmlFile& file, Diagnostics& diagnostics) {
    TiledNameCheck(file.name(), diagnostics).check(file.tree());
}

} // namespace ebertan::core
