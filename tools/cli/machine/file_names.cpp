#include "machine/file_names.hpp"

#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

constexpr size_t longest_stem = 64; // bytes

bool is_word_byte(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           byte == '_';
}

// Windows takes these for devices, whatever their extension.
bool is_device_name(std::string_view name) {
    const std::string folded = lower_case(std::string(name));
    const bool is_port = folded.size() == 4 && (folded.starts_with("com") || folded.starts_with("lpt")) &&
                         folded.back() >= '0' && folded.back() <= '9';
    return is_port || folded == "con" || folded == "prn" || folded == "aux" || folded == "nul";
}

// Without a part of a letter at its end.
std::string_view start_of(std::string_view text, size_t length) {
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0) == 0x80) {
        --length;
    }
    return text.substr(0, length);
}

} // namespace

// Letters beyond ASCII get the number too, as file systems differ on which of them are the same.
std::string file_stem_of(std::string_view state, size_t number) {
    if (state.size() <= longest_stem && std::ranges::all_of(state, is_word_byte) && !is_device_name(state)) {
        return std::string(state);
    }
    std::string stem(start_of(state, longest_stem));
    const bool is_printable = printable(stem) == stem;
    const auto is_unfit = [&](char byte) {
        return static_cast<unsigned char>(byte) < 0x80 ? !is_word_byte(byte) : !is_printable;
    };
    std::ranges::replace_if(stem, is_unfit, '_');
    return fmt::format("{}-{}", stem, number);
}

} // namespace ebertan::cli
