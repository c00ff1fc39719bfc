// The ABI's structs as they would come from another release.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace ebertan::test {

enum class Age { Same, Older, Newer };

// Makes nonsense of any pointer, count or flag that is read from it.
constexpr unsigned char poison = 0xA5;

// A struct, and room for the fields that a newer release might add.
template <class Struct>
struct Roomy {
    // All but its `size` is poison.
    explicit Roomy(size_t size) {
        std::memset(&value, poison, sizeof(value));
        later.fill(poison);
        value.size = static_cast<uint32_t>(size);
    }

    [[nodiscard]] bool is_poison_from(size_t offset) const {
        const auto* bytes = reinterpret_cast<const unsigned char*>(this);
        return std::all_of(bytes + offset, bytes + sizeof(*this), [](auto byte) { return byte == poison; });
    }

    Struct value;
    std::array<unsigned char, 32> later;
};

// An older one ends at `older_size`, and a newer one has fields that we do not know. Either way, poison follows
// the last field that both sides know.
template <class Struct>
Roomy<Struct> aged(Age age, Struct value, size_t older_size) {
    const size_t known = age == Age::Older ? older_size : sizeof(Struct);
    value.size = static_cast<uint32_t>(age == Age::Newer ? sizeof(Roomy<Struct>) : known);
    Roomy<Struct> made(0);
    std::memcpy(&made.value, &value, known);
    return made;
}

// Whether `ask`, given a struct of any size, fills the part that both sides know, says so, and writes no more.
template <class Struct, class Ask>
bool fills_any_size(Ask ask) {
    for (size_t size = sizeof(uint32_t); size <= sizeof(Roomy<Struct>); size += sizeof(uint32_t)) {
        Roomy<Struct> answer(size);
        const size_t known = std::min(size, sizeof(Struct));
        if (!ask(&answer.value) || answer.value.size != known || !answer.is_poison_from(known) ||
            (known > 2 * sizeof(uint32_t) && answer.is_poison_from(sizeof(uint32_t)))) {
            return false;
        }
    }
    return true;
}

} // namespace ebertan::test
