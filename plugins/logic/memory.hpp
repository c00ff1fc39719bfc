// How the bytes that the host keeps for each NPC are laid out.
#pragma once

#include <ebertan/plugin.h>

#include <map>
#include <string>
#include <type_traits>
#include <vector>

namespace ebertan::logic {

// Where a value lies in them. One that does not exist reads 0, and takes no writes.
template <class Stored>
struct Slot {
    [[nodiscard]] bool exists() const { return offset != UINT32_MAX; }

    uint32_t offset = UINT32_MAX;
};

// The host carries a part over an edit by its name. One without a name, or with a new one, starts as zeros.
// A save may hold any bits at all, so no part is trusted to be in a range.
class Memory {
public:
    static constexpr uint32_t most_bytes = 65'536;

    // `count` in a row, of a type that is unsigned or floating. A name that is taken gets a number.
    template <class Stored>
    Slot<Stored> add(const std::string& name = "", uint32_t count = 1) {
        return {add(name, std::is_floating_point_v<Stored> ? EBT_FIELD_FLOAT : EBT_FIELD_UNSIGNED,
                    sizeof(Stored), count)};
    }

    // Adds to the fingerprint. When that differs from a save's, only the named parts are taken from it.
    void depend_on(std::string_view text) { fingerprint_ = hash_of(text, fingerprint_); }

    [[nodiscard]] static uint64_t hash_of(std::string_view text, uint64_t start = 0xCBF29CE484222325);

    [[nodiscard]] bool is_too_large() const { return end_ > most_bytes; }
    [[nodiscard]] uint32_t size() const { return (end_ + alignment_ - 1) / alignment_ * alignment_; }
    [[nodiscard]] uint64_t fingerprint() const { return fingerprint_; }
    [[nodiscard]] const std::vector<ebt_field>& fields() const { return fields_; }

private:
    uint32_t add(const std::string& name, uint32_t type, uint32_t item_size, uint32_t count);

    std::map<std::string, uint32_t> uses_; // of each name
    std::vector<ebt_field> fields_;
    std::vector<uint32_t> gaps_; // bytes that alignment has left
    uint32_t end_ = 0;
    uint32_t alignment_ = 1;
    uint64_t fingerprint_ = hash_of("");
};

} // namespace ebertan::logic
