#include "output/lettering.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace ebertan::cli {
namespace {

// Lines separated by spaces, each a run of points. A point is two digits: rightwards, and down from the top of
// a capital to the baseline at 8.
std::string_view shape_of(char capital) {
    static const std::map<char, std::string_view> shapes{{'A', "083068 1555"},
                                                         {'B', "0040515344 04445557480800"},
                                                         {'C', "61502011030517285867"},
                                                         {'D', "003051636557380800"},
                                                         {'E', "50000858 0444"},
                                                         {'F', "500008 0444"},
                                                         {'G', "615020110305172848676444"},
                                                         {'H', "0008 6068 0464"},
                                                         {'I', "0008"},
                                                         {'J', "404738180706"},
                                                         {'K', "0008 5005 2358"},
                                                         {'L', "000858"},
                                                         {'M', "0800468088"},
                                                         {'N', "08006860"},
                                                         {'O', "20406173756748281705031120"},
                                                         {'P', "08004051534404"},
                                                         {'Q', "20406173756748281705031120 4679"},
                                                         {'R', "08004051534404 3458"},
                                                         {'S', "514010010213445557481807"},
                                                         {'T', "0060 3038"},
                                                         {'U', "0006172848576660"},
                                                         {'V', "003860"},
                                                         {'W', "0028416880"},
                                                         {'X', "0068 6008"},
                                                         {'Y', "003460 3438"},
                                                         {'Z', "00600868"},
                                                         {'0', "104051574818070110"},
                                                         {'1', "022028"},
                                                         {'2', "01104051530858"},
                                                         {'3', "011040515344 24445557481807"},
                                                         {'4', "48400656"},
                                                         {'5', "501013435457481807"},
                                                         {'6', "4020020718485755441405"},
                                                         {'7', "005028"},
                                                         {'8', "14030110405153441405071848575544"},
                                                         {'9', "1838565140100103144453"},
                                                         {'.', "0808"},
                                                         {',', "1709"},
                                                         {':', "0303 0808"},
                                                         {'\'', "0002"},
                                                         {'-', "0535"},
                                                         {'_', "0959"},
                                                         {'(', "20030628"},
                                                         {')', "00232608"},
                                                         {'!', "0005 0808"},
                                                         {' ', ""}};
    const auto shape = shapes.find(capital);
    return shape == shapes.end() ? "0151580801" : shape->second;
}

// Takes the first character off `text`, and gives the ASCII one that stands for it, or '?'.
char take_letter(std::string_view& text) {
    constexpr uint32_t first_accented = 0xC0;
    constexpr std::string_view unaccented = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUY?saaaaaaaceeeeiiiidnooooo?ouuuuy?y"
                                            "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKkkLlLlLlL"
                                            "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    const auto first = static_cast<uint8_t>(text.front());
    const std::string_view bytes = text.substr(0, static_cast<size_t>(std::max(std::countl_one(first), 1)));
    text.remove_prefix(bytes.size());
    if (bytes.size() != 2) {
        return first < 0x80 ? bytes.front() : '?';
    }
    const uint32_t code = ((first & 0x1FU) << 6U) | (static_cast<uint8_t>(bytes[1]) & 0x3FU);
    return code - first_accented < unaccented.size() ? unaccented[code - first_accented] : '?';
}

} // namespace

Lettering::Lettering(std::string_view text, float height) {
    constexpr float baseline = 8;
    const float gap = height * 0.34F;
    while (!text.empty()) {
        const char letter = take_letter(text);
        const bool is_small = letter >= 'a' && letter <= 'z';
        const float unit = height / baseline * (is_small ? 0.8F : 1);
        std::string_view shape = shape_of(is_small ? static_cast<char>(letter - 'a' + 'A') : letter);

        const float left = width_ == 0 ? 0 : width_ + gap;
        width_ = left + unit / 4;
        lines_.emplace_back();
        while (!shape.empty()) {
            if (shape.front() == ' ') {
                lines_.emplace_back();
                shape.remove_prefix(1);
            }
            const Spot spot{left + static_cast<float>(shape[0] - '0') * unit,
                            (static_cast<float>(shape[1] - '0') - baseline) * unit};
            lines_.back().push_back(spot);
            width_ = std::max(width_, spot.x);
            shape.remove_prefix(2);
        }
    }
}

void Lettering::draw(Picture& picture, Spot start, const Pen& pen) const {
    for (const std::vector<Spot>& line : lines_) {
        for (size_t index = 1; index < line.size(); ++index) {
            pen.stroke(picture, start + line[index - 1], start + line[index]);
        }
    }
}

} // namespace ebertan::cli
