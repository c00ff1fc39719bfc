// Reading and writing the ABI's structs, whose other side may be older and shorter, or newer and longer.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace ebertan::core {

// Fields that `theirs` lacks are zero.
template <class Struct>
Struct read_growable(const Struct* theirs) {
    Struct ours{};
    if (theirs != nullptr) {
        std::memcpy(&ours, theirs, std::min<size_t>(theirs->size, sizeof(Struct)));
    }
    ours.size = sizeof(Struct);
    return ours;
}

// Writes at most `room` bytes. Their `size` then says how many hold something.
template <class Struct>
void write_growable(Struct ours, Struct* theirs, uint32_t room) {
    ours.size = std::min<uint32_t>(room, sizeof(Struct));
    std::memcpy(theirs, &ours, ours.size);
}

} // namespace ebertan::core
