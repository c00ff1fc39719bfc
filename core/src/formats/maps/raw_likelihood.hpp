// Nothing in a raw file states its layout, but ground is smooth, and a wrong layout makes noise or stripes of
// it.
#pragma once

#include "formats/maps/raw_layout.hpp"

#include <optional>
#include <span>

namespace ebertan::core {

// The smoothest of `others`, if `bytes` are far more like ground in it than in the `guess`. Each layout
// accounts for every byte.
std::optional<RawLayout> likelier_layout(std::string_view bytes, const RawLayout& guess,
                                         std::span<const RawLayout> others);

// Whether unsigned samples leap from end to end of their range, just where signed ones would gently pass 0.
bool seem_signed(std::string_view bytes, const RawLayout& layout);

} // namespace ebertan::core
