// What saves and recordings are made of. docs/saves.md describes it.
#pragma once

#include "foundation/archive.hpp"

namespace ebertan::core {

// What a stored file starts with: eight letters, and the version of its format.
struct Signature {
    std::string_view letters;
    std::string_view noun;
    uint32_t version;

    [[nodiscard]] std::string written() const;

    // Takes it off the front, and gives the version that it has. Throws Unreadable.
    uint32_t check(std::string_view& bytes) const;
};

// Appends the contents between their length and their checksum.
void append_block(std::string& bytes, std::string_view contents);

// Takes a block off the front, unless the bytes end first. Throws Unreadable if it is damaged.
std::optional<std::string_view> take_block(std::string_view& bytes);

// Throws Unreadable if anything follows a file's last block.
void require_end(std::string_view unread);

} // namespace ebertan::core
