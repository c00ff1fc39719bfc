// Unicode can store é as one character, or as e and an accent. A world holds every name in the first form, NFC,
// so a name is composed where it comes in, and is then compared byte by byte.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace ebertan {

// True of ASCII and of composed Latin letters: nothing below U+0300 ever changes.
inline bool is_plainly_composed(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0xCC; });
}

// Bytes that are not UTF-8 stay as they are. So do the variant forms of Han characters, which NFC would replace
// with others that look different.
std::string composed(std::string text);

inline std::string composed_or_empty(const char* text) {
    return text == nullptr ? "" : composed(text);
}

// A name to look up. It copies nothing unless it has to, and so must not outlive `name`.
class ComposedName {
public:
    explicit ComposedName(std::string_view name)
        : given_(name), made_(is_plainly_composed(name) ? std::string() : composed(std::string(name))) {}

    [[nodiscard]] std::string_view text() const { return made_.empty() ? given_ : made_; }

private:
    std::string_view given_;
    std::string made_;
};

} // namespace ebertan
