// How a behaviour lays out the memory that the host keeps for each of its NPCs.
#pragma once

#include <ebertan/plugin.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ebertan::core {

class Archive;

struct MemoryLayout {
    // As an ebt_field, but with a type that is known, and at least one item.
    struct Field {
        std::string name;
        uint32_t type = EBT_FIELD_BYTES;
        uint32_t offset = 0;
        uint32_t item_size = 0;
        uint32_t item_count = 1;
        uint64_t fingerprint = 0;

        bool operator==(const Field&) const = default;
    };

    uint32_t version = 0;
    uint32_t size = 0;
    uint64_t fingerprint = 0; // 0 is unknown
    std::vector<Field> fields;

    MemoryLayout() = default;
    explicit MemoryLayout(const ebt_behaviour& behaviour); // which has passed `check_fields`

    void transfer(Archive& archive);

    // Each field's name and text.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> show(std::span<const char> memory) const;
};

// How memory that was saved in one layout fits another. It is worked out once, for any number of NPCs. Both
// layouts must outlive it.
class LayoutMatch {
public:
    LayoutMatch(const MemoryLayout& layout, const MemoryLayout& saved);

    [[nodiscard]] const MemoryLayout& saved() const { return *saved_; }

    // Whether the saved memory can be taken as it is. What either does not know is taken to agree.
    [[nodiscard]] bool is_same() const { return is_same_; }

    // Copies the fields that both have: numbers by value where they fit, and arrays as far as both go. Gives
    // the names of those whose value could not be kept.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is called for what it writes
    std::vector<std::string> carry_over(std::string_view bytes, std::span<char> memory) const;

private:
    const MemoryLayout* saved_;
    std::vector<std::pair<const MemoryLayout::Field*, const MemoryLayout::Field*>> namesakes_; // new, and saved
    bool is_same_version_;
    bool is_same_ = false;
};

// Why its list of fields is unsound, if it is. The words read on from the behaviour's name.
std::optional<std::string> check_fields(const ebt_behaviour& behaviour);

} // namespace ebertan::core
