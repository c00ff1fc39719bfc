#include "assembly/memory_layout.hpp"

#include "accents.hpp"
#include "foundation/archive.hpp"
#include "foundation/growable.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <map>
#include <set>
#include <variant>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

using MemoryField = MemoryLayout::Field;
using FieldNumber = std::variant<int64_t, uint64_t, double>;

const ebt_field* listed_field(const ebt_behaviour& behaviour, uint32_t index) {
    return EBT_AT(const ebt_field, behaviour.fields, behaviour.field_stride, index);
}

MemoryField read_field(const ebt_field* theirs) {
    const ebt_field field = read_growable(theirs);
    const uint32_t type = field.type <= EBT_FIELD_CELL ? field.type : uint32_t{EBT_FIELD_BYTES};
    return {.name = field.name == nullptr ? "" : composed(field.name),
            .type = type,
            .offset = field.offset,
            .item_size = field.item_size,
            .item_count = std::max(field.item_count, 1U),
            .fingerprint = type == EBT_FIELD_BYTES ? field.layout : 0};
}

bool has_sound_item_size(const MemoryField& field) {
    switch (field.type) {
    case EBT_FIELD_BYTES:
        return field.item_size > 0;
    case EBT_FIELD_UNSIGNED:
    case EBT_FIELD_SIGNED:
        return field.item_size == 1 || field.item_size == 2 || field.item_size == 4 || field.item_size == 8;
    case EBT_FIELD_FLOAT:
        return field.item_size == sizeof(float) || field.item_size == sizeof(double);
    case EBT_FIELD_BOOLEAN:
        return field.item_size == 1;
    case EBT_FIELD_CELL:
        return field.item_size == sizeof(ebt_cell);
    default:
        return false;
    }
}

bool lies_within(const MemoryField& field, size_t bytes) {
    return field.offset + uint64_t{field.item_size} * field.item_count <= bytes;
}

template <class Byte>
Byte* item_of(const MemoryField& field, std::span<Byte> memory, uint32_t index) {
    return memory.data() + field.offset + size_t{field.item_size} * index;
}

template <class Item>
Item read_item(const char* bytes) {
    Item item;
    std::memcpy(&item, bytes, sizeof(Item));
    return item;
}

bool holds_numbers(const MemoryField& field) {
    return field.type != EBT_FIELD_BYTES && field.type != EBT_FIELD_CELL;
}

// Calls `use` with a zero of the type that a field of numbers holds. A boolean is held in a byte.
template <class Use>
auto with_number_type(const MemoryField& field, Use use) {
    if (field.type == EBT_FIELD_FLOAT) {
        return field.item_size == sizeof(float) ? use(float{}) : use(double{});
    }
    const bool is_signed = field.type == EBT_FIELD_SIGNED;
    switch (field.item_size) {
    case 1:
        return is_signed ? use(int8_t{}) : use(uint8_t{});
    case 2:
        return is_signed ? use(int16_t{}) : use(uint16_t{});
    case 4:
        return is_signed ? use(int32_t{}) : use(uint32_t{});
    default:
        return is_signed ? use(int64_t{}) : use(uint64_t{});
    }
}

FieldNumber read_field_number(const MemoryField& field, const char* bytes) {
    return with_number_type(field, [&]<class Type>(Type) -> FieldNumber {
        using Wide = std::conditional_t<std::is_floating_point_v<Type>, double,
                                        std::conditional_t<std::is_signed_v<Type>, int64_t, uint64_t>>;
        return Wide{read_item<Type>(bytes)};
    });
}

// A fraction may be rounded to a float. Anything else must stay exactly what it was.
template <class To, class From>
bool number_fits(From number) {
    using Limits = std::numeric_limits<To>;
    if constexpr (std::is_integral_v<From> && std::is_integral_v<To>) {
        return std::in_range<To>(number);
    } else if constexpr (std::is_integral_v<From>) {
        const auto rounded = static_cast<To>(number);
        return number_fits<From>(double{rounded}) && static_cast<From>(rounded) == number;
    } else if constexpr (std::is_integral_v<To>) {
        return number == std::floor(number) && number >= static_cast<double>(Limits::min()) &&
               number < std::ldexp(1.0, Limits::digits);
    } else {
        return !std::isfinite(number) || std::abs(number) <= Limits::max();
    }
}

bool write_field_number(const MemoryField& field, const FieldNumber& number, char* bytes) {
    const auto write = [&]<class Type>(Type, auto value) {
        if (!number_fits<Type>(value) || (field.type == EBT_FIELD_BOOLEAN && value != 0 && value != 1)) {
            return false;
        }
        const auto item = static_cast<Type>(value);
        std::memcpy(bytes, &item, sizeof(Type));
        return true;
    };
    return with_number_type(
        field, [&](auto zero) { return std::visit([&](auto value) { return write(zero, value); }, number); });
}

bool fingerprints_agree(uint64_t first, uint64_t second) {
    return first == 0 || second == 0 || first == second;
}

// Of bytes without a fingerprint, only the version can tell that they have changed.
bool have_same_items(const MemoryField& field, const MemoryField& saved, bool same_version) {
    if (field.type != saved.type || field.item_size != saved.item_size) {
        return false;
    }
    if (field.fingerprint != 0 && saved.fingerprint != 0) {
        return field.fingerprint == saved.fingerprint;
    }
    return field.type != EBT_FIELD_BYTES || same_version;
}

bool carry_field(const MemoryField& field, std::span<char> to, const MemoryField& saved,
                 std::span<const char> from, bool same_version) {
    if (!lies_within(field, to.size()) || !lies_within(saved, from.size())) {
        return false;
    }
    const uint32_t count = std::min(field.item_count, saved.item_count);
    if (have_same_items(field, saved, same_version)) {
        std::memcpy(item_of(field, to, 0), item_of(saved, from, 0), size_t{field.item_size} * count);
        return true;
    }
    if (!holds_numbers(field) || !holds_numbers(saved)) {
        return false;
    }
    bool all_fit = true;
    for (uint32_t index = 0; index < count; ++index) {
        const FieldNumber number = read_field_number(saved, item_of(saved, from, index));
        all_fit = write_field_number(field, number, item_of(field, to, index)) && all_fit;
    }
    return all_fit;
}

std::string bytes_text(std::string_view bytes) {
    constexpr size_t most_shown = 32;
    std::string text;
    for (const char byte : bytes.substr(0, most_shown)) {
        text += fmt::format("{}{:02x}", text.empty() ? "" : " ", static_cast<unsigned char>(byte));
    }
    return bytes.size() > most_shown ? text + " ..." : text;
}

std::string item_text(const MemoryField& field, const char* bytes) {
    switch (field.type) {
    case EBT_FIELD_BYTES:
        return bytes_text({bytes, field.item_size});
    case EBT_FIELD_BOOLEAN:
        return *bytes != 0 ? "true" : "false";
    case EBT_FIELD_CELL: {
        const auto cell = read_item<ebt_cell>(bytes);
        return fmt::format("{} {}", cell.x, cell.z);
    }
    default:
        return with_number_type(field,
                                [&]<class Type>(Type) { return fmt::to_string(read_item<Type>(bytes)); });
    }
}

std::string field_text(const MemoryField& field, std::span<const char> memory) {
    constexpr size_t longest = 200;
    std::string text;
    for (uint32_t index = 0; index < field.item_count; ++index) {
        if (text.size() > longest) {
            return text + "; ...";
        }
        text += (index == 0 ? "" : "; ") + item_text(field, item_of(field, memory, index));
    }
    return text;
}

} // namespace

MemoryLayout::MemoryLayout(const ebt_behaviour& behaviour)
    : version(behaviour.memory_version), size(behaviour.memory_size), fingerprint(behaviour.memory_layout) {
    for (uint32_t index = 0; index < behaviour.field_count; ++index) {
        fields.push_back(read_field(listed_field(behaviour, index)));
    }
}

void MemoryLayout::transfer(Archive& archive) {
    archive(version, size, fingerprint);
    archive.each(fields, [&](Field& field) {
        archive(field.name, field.type, field.offset, field.item_size, field.item_count, field.fingerprint);
        archive.require(field.item_count > 0 && has_sound_item_size(field) && lies_within(field, size));
    });
}

std::vector<std::pair<std::string, std::string>> MemoryLayout::show(std::span<const char> memory) const {
    std::vector<std::pair<std::string, std::string>> shown;
    for (const Field& field : fields) {
        if (lies_within(field, memory.size())) {
            shown.emplace_back(field.name, field_text(field, memory));
        }
    }
    return shown;
}

LayoutMatch::LayoutMatch(const MemoryLayout& layout, const MemoryLayout& saved)
    : saved_(&saved), is_same_version_(layout.version == saved.version) {
    std::map<std::string_view, const MemoryField*> by_name;
    for (const MemoryField& field : saved.fields) {
        by_name.emplace(field.name, &field);
    }
    size_t unchanged = 0;
    for (const MemoryField& field : layout.fields) {
        if (const auto old = by_name.find(field.name); old != by_name.end()) {
            namesakes_.emplace_back(&field, old->second);
            unchanged += field == *old->second ? 1 : 0;
        }
    }
    const bool fields_agree = layout.fields.empty() || saved.fields.empty() ||
                              unchanged == std::max(layout.fields.size(), saved.fields.size());
    is_same_ = layout.size == saved.size &&
               (layout.size == 0 || (is_same_version_ && fields_agree &&
                                     fingerprints_agree(layout.fingerprint, saved.fingerprint)));
}

std::vector<std::string> LayoutMatch::carry_over(std::string_view bytes, std::span<char> memory) const {
    std::vector<std::string> lost;
    for (const auto& [field, old] : namesakes_) {
        if (!carry_field(*field, memory, *old, bytes, is_same_version_)) {
            lost.push_back(field->name);
        }
    }
    return lost;
}

std::optional<std::string> check_fields(const ebt_behaviour& behaviour) {
    if (behaviour.field_count > 0 && behaviour.fields == nullptr) {
        return fmt::format("has a field_count of {}, but its fields are null", behaviour.field_count);
    }
    std::set<std::string> names;
    for (uint32_t index = 0; index < behaviour.field_count; ++index) {
        if (behaviour.field_stride % alignof(ebt_field) != 0 ||
            listed_field(behaviour, index)->size > behaviour.field_stride) {
            return fmt::format("has a field_stride of {}, which does not match the size of an ebt_field",
                               behaviour.field_stride);
        }
        const MemoryField field = read_field(listed_field(behaviour, index));
        if (field.name.empty()) {
            return "has a field without a name; is its ebt_field's size set?";
        }
        if (!names.insert(field.name).second) {
            return fmt::format(R"(has the field "{}" twice)", field.name);
        }
        if (!has_sound_item_size(field)) {
            return fmt::format(R"(has the field "{}" with an item_size of {}, which its type cannot have)",
                               field.name, field.item_size);
        }
        if (!lies_within(field, behaviour.memory_size)) {
            return fmt::format(R"(has the field "{}" outside its {} bytes of memory)", field.name,
                               behaviour.memory_size);
        }
    }
    return std::nullopt;
}

} // namespace ebertan::core
