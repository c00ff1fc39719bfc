#include "persistence/blocks.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

void append_word(std::string& bytes, uint32_t word) {
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        bytes.push_back(static_cast<char>(word >> shift));
    }
}

std::optional<uint32_t> take_word(std::string_view& bytes) {
    if (bytes.size() < sizeof(uint32_t)) {
        return std::nullopt;
    }
    uint32_t word = 0;
    for (uint32_t byte = 0; byte < sizeof(word); ++byte) {
        word |= uint32_t{static_cast<unsigned char>(bytes[byte])} << (8 * byte);
    }
    bytes.remove_prefix(sizeof(word));
    return word;
}

} // namespace

std::string Signature::written() const {
    std::string bytes(letters);
    append_word(bytes, version);
    return bytes;
}

uint32_t Signature::check(std::string_view& bytes) const {
    if (bytes.substr(0, letters.size()) != letters.substr(0, bytes.size())) {
        throw Unreadable(fmt::format("it is not an Ebertan {}", noun));
    }
    bytes.remove_prefix(std::min(letters.size(), bytes.size()));
    const std::optional<uint32_t> found = take_word(bytes);
    if (!found) {
        throw Unreadable("it is truncated");
    }
    if (*found == 0) {
        throw Unreadable("it is damaged: it has no format");
    }
    if (*found > version) {
        throw Unreadable(
            fmt::format("its format, {}, needs a newer Ebertan; this one reads format {}", *found, version));
    }
    return *found;
}

// The length is there twice, the second time inverted, so that damage to it is not taken for a cut.
void append_block(std::string& bytes, std::string_view contents) {
    if (contents.size() > UINT32_MAX) {
        throw std::length_error("a save holds at most 4 GiB");
    }
    append_word(bytes, static_cast<uint32_t>(contents.size()));
    append_word(bytes, ~static_cast<uint32_t>(contents.size()));
    bytes += contents;
    append_word(bytes, static_cast<uint32_t>(checksum(contents)));
}

std::optional<std::string_view> take_block(std::string_view& bytes) {
    constexpr const char* damaged = "it is damaged: its checksum does not match";
    const std::optional<uint32_t> length = take_word(bytes);
    const std::optional<uint32_t> inverted = take_word(bytes);
    if (!length || !inverted) {
        return std::nullopt;
    }
    if (*length != ~*inverted) {
        throw Unreadable(damaged);
    }
    const std::string_view contents = bytes.substr(0, *length);
    bytes.remove_prefix(contents.size());
    const std::optional<uint32_t> sum = take_word(bytes);
    if (sum && *sum != static_cast<uint32_t>(checksum(contents))) {
        throw Unreadable(damaged);
    }
    return sum ? std::optional(contents) : std::nullopt;
}

void require_end(std::string_view unread) {
    if (!unread.empty()) {
        throw Unreadable("it is damaged: there are bytes after its end");
    }
}

} // namespace ebertan::core
