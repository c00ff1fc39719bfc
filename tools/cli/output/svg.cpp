#include "output/svg.hpp"

#include "output/text.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace ebertan::cli {
namespace {

std::string as_xml_text(std::string_view words) {
    // The last two are well-formed UTF-8, but no characters of XML.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> escapes{
        {{"&", "&amp;"},
         {"<", "&lt;"},
         {">", "&gt;"},
         {"\xEF\xBF\xBE", "&#xFFFD;"},
         {"\xEF\xBF\xBF", "&#xFFFD;"}}};
    std::string text = printable(words);
    for (const auto& [mark, escape] : escapes) {
        text = replaced(text, mark, escape);
    }
    return text;
}

} // namespace

void Svg::text(Point at, std::string_view words, const Font& font) {
    constexpr std::array anchors{"start", "middle", "end"};
    elements_ +=
        fmt::format(R"(<text x="{:.1f}" y="{:.1f}" fill="{}" font-size="{}" text-anchor="{}"{}>{}</text>)"
                    "\n",
                    at.x, at.y, font.colour, font.size, anchors.at(static_cast<size_t>(font.anchor)),
                    font.bold ? R"( font-weight="bold")" : "", as_xml_text(words));
}

void Svg::line(Point from, Point to, std::string_view colour, double width) {
    elements_ += fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{}"/>)"
                             "\n",
                             from.x, from.y, to.x, to.y, colour, width);
}

void Svg::dot(Point centre, double radius, std::string_view colour) {
    elements_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}"/>)"
                             "\n",
                             centre.x, centre.y, radius, colour);
}

void Svg::box(Point corner, Point size, std::string_view colour) {
    elements_ += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="2" fill="{}"/>)"
                             "\n",
                             corner.x, corner.y, size.x, size.y, colour);
}

std::string Svg::document(Point size, std::string_view title) const {
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}"
     font-family="'Segoe UI', Helvetica, Arial, sans-serif">
<title>{2}</title>
<rect width="{0}" height="{1}" rx="8" fill="#fff"/>
{3}</svg>
)",
                       size.x, size.y, as_xml_text(title), elements_);
}

} // namespace ebertan::cli
