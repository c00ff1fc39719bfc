#include "accents.hpp"

#include <array>

#include <utf8proc.h>

namespace ebertan {
namespace {

// Unicode's own bound for text of any language. Sorting a longer row of accents would take quadratic time.
constexpr size_t most_accents = 30;
constexpr size_t most_parts = 4; // that one character decomposes into

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// A character with its accents, or one byte that is not UTF-8. `text` is not empty.
std::string_view first_letter(std::string_view text) {
    size_t length = 0;
    utf8proc_int32_t previous = 0;
    for (size_t accents = 0; accents <= most_accents && length < text.size(); ++accents) {
        const std::string_view rest = text.substr(length);
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(rest), std::ssize(rest), &code);
        if (size < 0 || (length > 0 && utf8proc_grapheme_break(previous, code))) {
            break;
        }
        length += static_cast<size_t>(size);
        previous = code;
    }
    return text.substr(0, std::max<size_t>(length, 1));
}

// U+F900 to U+FAFF, and U+2F800 to U+2FFFF.
bool is_han_variant(std::string_view letter) {
    return (letter >= "\xEF\xA4" && letter < "\xEF\xAC") || (letter >= "\xF0\xAF\xA0" && letter < "\xF0\xB0");
}

} // namespace

std::string composed(std::string text) {
    if (is_plainly_composed(text)) {
        return text;
    }
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    std::array<utf8proc_int32_t, most_parts*(most_accents + 1) + 1> codes{};
    std::string result;
    result.reserve(text.size());
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view letter = first_letter(rest);
        rest.remove_prefix(letter.size());
        const utf8proc_ssize_t count = is_plainly_composed(letter) || is_han_variant(letter)
                                           ? 0
                                           : utf8proc_decompose(bytes_of(letter), std::ssize(letter),
                                                                codes.data(), std::ssize(codes), options);
        if (count > 0 && count < std::ssize(codes)) {
            const utf8proc_ssize_t size = utf8proc_reencode(codes.data(), count, options); // in place
            result.append(reinterpret_cast<const char*>(codes.data()), static_cast<size_t>(size));
        } else {
            result += letter;
        }
    }
    return result;
}

} // namespace ebertan
