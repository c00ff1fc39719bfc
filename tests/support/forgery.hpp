// Making saves and recordings that no world wrote. Link ebertan_internal.
#pragma once

#include "foundation/archive.hpp"

#include <string>
#include <string_view>

namespace ebertan::test {

inline constexpr size_t signature_bytes = 12;
inline constexpr size_t block_head_bytes = 8;
inline constexpr size_t checksum_bytes = 4;

inline std::string block_of(std::string_view contents) {
    const auto word = [](uint64_t bits) {
        return std::string{static_cast<char>(bits), static_cast<char>(bits >> 8U),
                           static_cast<char>(bits >> 16U), static_cast<char>(bits >> 24U)};
    };
    return word(contents.size()) + word(~contents.size()) + std::string(contents) +
           word(core::checksum(contents));
}

using SaveSections = std::vector<std::pair<std::string, std::string>>; // each one's name and bytes

inline SaveSections sections_of(std::string_view save) {
    return core::Archive(save.substr(signature_bytes + block_head_bytes)).pass(SaveSections());
}

inline std::string save_of(SaveSections sections) {
    core::Archive archive;
    archive(sections);
    return std::string("EBT-SAVE\2\0\0\0", signature_bytes) + block_of(archive.written());
}

// A save whose contents were changed but not their length, with its checksum made right again.
inline std::string resealed(std::string_view save) {
    constexpr size_t start = signature_bytes + block_head_bytes;
    return std::string(save.substr(0, signature_bytes)) +
           block_of(save.substr(start, save.size() - start - checksum_bytes));
}

} // namespace ebertan::test
