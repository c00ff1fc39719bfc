// Names in any letter case, as the host reads them, for the shipped plugins.
#pragma once

#include <ebertan/plugin.h>

#include <array>

namespace ebertan::names {

constexpr char in_ascii_lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Any phase. Beyond ASCII it asks the host, which has Unicode's tables. To its `suggest`, letter case is no
// difference, and the first of equals wins; so `other` wins over `one` itself only if they are the same.
inline bool are_same(const ebt_host* host, const char* one, const char* other) {
    const auto is_ascii = [](char letter) { return static_cast<unsigned char>(letter) < 0x80; };
    for (size_t at = 0; is_ascii(one[at]) && is_ascii(other[at]); ++at) {
        if (in_ascii_lower_case(one[at]) != in_ascii_lower_case(other[at])) {
            return false;
        }
        if (one[at] == '\0') {
            return true;
        }
    }
    const std::array candidates{other, one};
    return host->suggest(host, one, candidates.data(), candidates.size()) == other;
}

} // namespace ebertan::names
