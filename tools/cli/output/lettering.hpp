// Labels for pictures, in capitals and small capitals drawn with a pen, so that no font need be installed.
#pragma once

#include "output/pen.hpp"

#include <string_view>
#include <vector>

namespace ebertan::cli {

// Latin letters lose their accents, and a character that has no shape becomes a box.
class Lettering {
public:
    // `height` is that of a capital, in pixels.
    Lettering(std::string_view text, float height);

    [[nodiscard]] float width() const { return width_; }

    // `start` is the left end of the baseline.
    void draw(Picture& picture, Spot start, const Pen& pen) const;

private:
    std::vector<std::vector<Spot>> lines_;
    float width_ = 0;
};

} // namespace ebertan::cli
