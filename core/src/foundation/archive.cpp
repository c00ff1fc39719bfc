#include "foundation/archive.hpp"

#include "accents.hpp"

namespace ebertan::core {
namespace {

uint64_t little_endian(std::string_view bytes) {
    uint64_t bits = 0;
    for (size_t byte = 0; byte < bytes.size(); ++byte) {
        bits |= uint64_t{static_cast<unsigned char>(bytes[byte])} << (8 * byte);
    }
    return bits;
}

} // namespace

void require_sense(bool makes_sense) {
    if (!makes_sense) {
        throw Unreadable("it is damaged: its contents make no sense");
    }
}

size_t Archive::count(size_t items) {
    uint64_t number = items;
    whole(number);
    require(number <= unread_.size());
    return static_cast<size_t>(number);
}

void Archive::whole(uint64_t& number) {
    constexpr uint64_t more = 0x80;
    if (!reading_) {
        std::array<char, Packer::most_whole_bytes> bytes{};
        Packer packer{bytes.data()};
        packer.whole(number);
        std::copy(bytes.data(), packer.end, std::back_inserter(written_));
        return;
    }
    number = 0;
    for (uint64_t shift = 0, byte = more; byte >= more; shift += 7) {
        require(shift < 64);
        fixed(byte, 1);
        number |= (byte & (more - 1)) << shift;
    }
}

void Archive::fixed(uint64_t& bits, size_t bytes) {
    if (reading_) {
        require(bytes <= unread_.size());
        bits = little_endian(unread_.substr(0, bytes));
        unread_.remove_prefix(bytes);
        return;
    }
    std::array<char, sizeof(bits)> all{};
    Packer{all.data()}.fixed(bits, all.size());
    written_.append(all.data(), bytes);
}

void Archive::one(std::string& text) {
    const size_t length = count(text.size());
    if (reading_) {
        std::string read(unread_.substr(0, length));
        text = composes_ ? composed(std::move(read)) : std::move(read);
        unread_.remove_prefix(length);
    } else {
        written_ += text;
    }
}

uint64_t checksum(std::string_view bytes) {
    Hash hash;
    hash.add(bytes.size());
    for (size_t start = 0; start < bytes.size(); start += sizeof(uint64_t)) {
        hash.add(little_endian(bytes.substr(start, sizeof(uint64_t))));
    }
    return hash.value();
}

} // namespace ebertan::core
