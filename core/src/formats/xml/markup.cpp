#include "formats/xml/markup.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>
#include <span>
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

std::optional<StrayTag> mend_markup(std::string& xml) {
    constexpr size_t deepest = 1000; // the parser gives up sooner
    std::vector<std::string_view> open;
    for (size_t start = xml.find('<'); start != std::string::npos && open.size() < deepest;) {
        const std::string_view rest = std::string_view(xml).substr(start);
        const std::string_view tag = rest.substr(0, markup_length(rest));
        const std::string_view name = tag_name(tag);
        if (tag.starts_with("</")) {
            const auto is_closed = [&](std::string_view element) {
                return name.size() == element.size() && equal_ignoring_case(name, element);
            };
            if (std::ranges::none_of(open, is_closed)) {
                return StrayTag{start, std::string(name)};
            }
            if (!is_closed(open.back())) {
                break;
            }
            std::ranges::copy(open.back(), &xml[start + 2]);
            open.pop_back();
        } else if (tag.starts_with("<?") && tag.ends_with("?>") && !equal_ignoring_case(name, "?xml")) {
            std::ranges::replace_if(
                std::span(xml).subspan(start, tag.size()), [](char letter) { return letter != '\n'; }, ' ');
        } else if (!tag.starts_with("<!") && !tag.starts_with("<?") && !tag.ends_with("/>")) {
            open.push_back(name);
        }
        start = xml.find('<', start + tag.size());
    }
    return std::nullopt;
}

} // namespace ebertan::core
