#include "formats/xml/xml_parser.hpp"

#include "accents.hpp"
#include "formats/xml/markup.hpp"
#include "foundation/values.hpp"

#include <array>
#include <charconv>
#include <optional>

#include <fmt/format.h>
#include <tinyxml2.h>

namespace ebertan::core {
namespace {

std::optional<std::string> numbered_character(std::string_view digits) {
    const bool is_hex = digits.starts_with('x');
    digits.remove_prefix(is_hex ? 1 : 0);
    uint32_t code = 0;
    const char* stop =
        std::from_chars(digits.data(), digits.data() + digits.size(), code, is_hex ? 16 : 10).ptr;
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (stop != digits.data() + digits.size() || code == 0 || code > 0x10FFFF || is_surrogate) {
        return std::nullopt;
    }
    std::array<char, 4> bytes{};
    int length = 0;
    tinyxml2::XMLUtil::ConvertUTF32ToUTF8(code, bytes.data(), &length);
    return std::string(bytes.data(), static_cast<size_t>(length));
}

std::optional<std::string> entity_text(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, const char*>, 5> entities{
        {{"amp", "&"}, {"lt", "<"}, {"gt", ">"}, {"quot", "\""}, {"apos", "'"}}};
    for (const auto& [entity, text] : entities) {
        if (name == entity) {
            return text;
        }
    }
    return name.starts_with('#') ? numbered_character(name.substr(1)) : std::nullopt;
}

// The name in the `&name;` that starts `text`. Empty for an ampersand that stands for itself.
std::string_view entity_name(std::string_view text) {
    const size_t end = text.find_first_of("; \t\n&", 1);
    return end != std::string_view::npos && text[end] == ';' ? text.substr(1, end - 1) : std::string_view();
}

bool is_schema_hint(std::string_view attribute) {
    return attribute == "xmlns" || attribute.starts_with("xmlns:") || attribute.starts_with("xsi:");
}

std::string syntax_fault(const tinyxml2::XMLDocument& document) {
    constexpr std::string_view label = "XMLElement name=";
    const std::string_view detail = document.ErrorStr();
    const size_t found = detail.find(label);
    const std::string element = found == std::string_view::npos
                                    ? "an element"
                                    : fmt::format("<{}>", detail.substr(found + label.size()));
    switch (document.ErrorID()) {
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
        return fmt::format("{} has no matching closing tag", element);
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
        return fmt::format(R"({} has an attribute that is repeated, or not written as name="value")", element);
    case tinyxml2::XML_ERROR_PARSING_COMMENT:
        return "a comment is never closed with -->";
    case tinyxml2::XML_ERROR_PARSING_CDATA:
        return "a CDATA section is never closed with ]]>";
    case tinyxml2::XML_ERROR_PARSING_TEXT:
        return "stray text outside the root element, or in one that is never closed";
    default:
        return "a tag is malformed, or an element is never closed";
    }
}

class TreeBuilder {
public:
    TreeBuilder(const std::string& file, Diagnostics& diagnostics) : file_(&file), diagnostics_(&diagnostics) {}

    // The children and the text of `parent`.
    void copy_contents(const tinyxml2::XMLNode& parent, XmlNode& node) const {
        std::string text;
        for (const auto* child = parent.FirstChild(); child != nullptr; child = child->NextSibling()) {
            const int line = child->GetLineNum();
            if (const auto* element = child->ToElement()) {
                node.children.push_back(copy(*element));
            } else if (const auto* piece = child->ToText()) {
                text += piece->CData() ? piece->Value() : expand_entities(piece->Value(), line);
                node.text_line = node.text_line == 0 ? line : node.text_line;
            } else if (child->ToUnknown() != nullptr) {
                throw InputError({*file_, line}, "a comment must be written as <!-- ... -->");
            }
        }
        node.own.text = trim(text);
        node.children.shrink_to_fit();
    }

private:
    [[nodiscard]] XmlNode copy(const tinyxml2::XMLElement& element) const {
        XmlNode node{.own = {.name = element.Name(), .line = element.GetLineNum()}};
        for (const auto* attribute = element.FirstAttribute(); attribute != nullptr;
             attribute = attribute->Next()) {
            if (!is_schema_hint(attribute->Name())) {
                const int line = attribute->GetLineNum();
                const std::string text = expand_entities(attribute->Value(), line);
                node.attributes.push_back({attribute->Name(), std::string(trim(text)), line});
            }
        }
        copy_contents(element, node);
        return node;
    }

    // tinyxml2 would let an unknown entity through as text, and cut the text short at &#0;.
    [[nodiscard]] std::string expand_entities(std::string_view text, int line) const {
        std::string result;
        for (size_t found = text.find('&'); found != std::string_view::npos; found = text.find('&')) {
            result += text.substr(0, found);
            const std::string_view name = entity_name(text.substr(found));
            const std::optional<std::string> meaning = name.empty() ? "&" : entity_text(name);
            if (!meaning) {
                diagnostics_->error(
                    {*file_, line},
                    fmt::format(
                        R"(unknown entity "&{};"; type its text instead (entities from a <!DOCTYPE> are not expanded))",
                        name));
            }
            result += meaning.value_or("?");
            text.remove_prefix(found + (name.empty() ? 1 : name.size() + 2));
        }
        return result.empty() ? std::string(text) : composed(result += text); // an entity may be an accent
    }

    const std::string* file_;
    Diagnostics* diagnostics_;
};

} // namespace

XmlNode parse_xml(std::string text, const std::string& file, Diagnostics& diagnostics) {
    prepare_markup(text, file);
    tinyxml2::XMLDocument document(/*processEntities=*/false);
    const tinyxml2::XMLError status = document.Parse(text.data(), text.size());
    if (status != tinyxml2::XML_SUCCESS && status != tinyxml2::XML_ERROR_EMPTY_DOCUMENT) {
        throw InputError({file, document.ErrorLineNum()}, syntax_fault(document));
    }
    XmlNode top;
    TreeBuilder(file, diagnostics).copy_contents(document, top);
    if (top.children.empty()) {
        throw InputError({file, 1}, "this file holds no XML element");
    }
    if (!top.own.text.empty()) {
        diagnostics.error({file, top.text_line}, "stray text outside the root element");
    }
    if (top.children.size() > 1) {
        const XmlField& second = top.children[1].own;
        diagnostics.error({file, second.line},
                          fmt::format("<{}> is a second root element; a file has only one", second.name));
    }
    return std::move(top.children.front());
}

} // namespace ebertan::core
