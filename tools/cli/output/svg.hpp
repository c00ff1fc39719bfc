#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ebertan::cli {

// A drawing on a white card, in pixels from its top left. Colours are spelt as in CSS.
class Svg {
public:
    struct Point {
        double x;
        double y;
    };

    enum class Anchor : uint8_t { Start, Middle, End };

    struct Font {
        std::string_view colour;
        double size = 13;
        Anchor anchor = Anchor::Start;
        bool bold = false;
    };

    // `at` is on the baseline. `words` may be a user's.
    void text(Point at, std::string_view words, const Font& font);

    void line(Point from, Point to, std::string_view colour, double width = 1);
    void dot(Point centre, double radius, std::string_view colour);
    void box(Point corner, Point size, std::string_view colour);

    [[nodiscard]] std::string document(Point size, std::string_view title) const;

private:
    std::string elements_;
};

} // namespace ebertan::cli
