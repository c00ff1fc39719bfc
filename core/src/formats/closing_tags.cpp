#include "formats/closing_tags.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace ebertan::core {
namespace {

// The length of the tag, comment or the like that starts `text`. All of it, if that never ends.
size_t markup_length(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> brackets{
        {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}}};
    for (const auto& [opener, closer] : brackets) {
        if (text.starts_with(opener)) {
            const size_t end = text.find(closer, opener.size());
            return end == std::string_view::npos ? text.size() : end + closer.size();
        }
    }
    char open_quote = '\0';
    for (size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if (open_quote != '\0') {
            open_quote = letter == open_quote ? '\0' : open_quote;
        } else if (letter == '"' || letter == '\'') {
            open_quote = letter;
        } else if (letter == '>') {
            return index + 1;
        }
    }
    return text.size();
}

std::string_view tag_name(std::string_view tag) {
    tag.remove_prefix(tag.starts_with("</") ? 2 : 1);
    return tag.substr(0, tag.find_first_of(" \t\n/>"));
}

} // namespace

std::string with_matching_tags(std::string xml) {
    constexpr size_t deepest = 1000; // the parser gives up sooner
    std::vector<std::string_view> open;
    for (size_t start = xml.find('<'); start != std::string::npos && open.size() < deepest;) {
        const std::string_view rest = std::string_view(xml).substr(start);
        const std::string_view tag = rest.substr(0, markup_length(rest));
        const std::string_view name = tag_name(tag);
        if (tag.starts_with("</")) {
            if (open.empty() || name.size() != open.back().size() || !equal_ignoring_case(name, open.back())) {
                break;
            }
            std::ranges::copy(open.back(), &xml[start + 2]);
            open.pop_back();
        } else if (!tag.starts_with("<!") && !tag.starts_with("<?") && !tag.ends_with("/>")) {
            open.push_back(name);
        }
        start = xml.find('<', start + tag.size());
    }
    return xml;
}

} // namespace ebertan::core
