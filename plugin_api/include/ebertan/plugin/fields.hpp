// Listing a Memory's fields by name, so that saves and reloads keep them, and tools show them. Part of
// <ebertan/plugin.hpp>.
//
//     struct Memory {
//         uint32_t gold;
//         float fear;
//         EBERTAN_FIELDS(gold, fear);
//     };
//
// If a member lists fields of its own, they are named `member.field`. A trailing underscore is dropped from a
// name. A bit-field cannot be listed.
#pragma once

#include <ebertan/plugin.h>
#include <ebertan/plugin/layout.hpp>

#include <string>
#include <string_view>
#include <vector>

// Put this inside the struct. Members declared after it are public.
#define EBERTAN_FIELDS(...)                                                      \
public:                                                                          \
    void list_ebertan_fields(::ebertan::detail::FieldList& ebertan_field_list) { \
        ebertan_field_list.add_members(#__VA_ARGS__, __VA_ARGS__);               \
    }                                                                            \
    static_assert(true)

namespace ebertan::detail {

template <class Struct>
using ListsFields = decltype(&Struct::list_ebertan_fields);

template <class Type>
constexpr uint32_t field_type() {
    if constexpr (std::is_enum_v<Type>) {
        return field_type<std::underlying_type_t<Type>>();
    } else if constexpr (std::is_same_v<Type, bool>) {
        return EBT_FIELD_BOOLEAN;
    } else if constexpr (std::is_same_v<Type, ebt_cell>) {
        return EBT_FIELD_CELL;
    } else if constexpr (std::is_same_v<Type, float> || std::is_same_v<Type, double>) {
        return EBT_FIELD_FLOAT;
    } else if constexpr (std::is_integral_v<Type> && sizeof(Type) <= sizeof(uint64_t)) {
        return std::is_signed_v<Type> && !std::is_same_v<Type, char> ? EBT_FIELD_SIGNED : EBT_FIELD_UNSIGNED;
    } else {
        return EBT_FIELD_BYTES;
    }
}

class FieldList {
public:
    // Only the addresses of the members are taken, so no `Struct` need be constructed.
    template <class Struct>
    static FieldList of() {
        FieldList list;
        if constexpr (has<ListsFields, Struct>) {
            struct alignas(Struct) Room {
                std::array<std::byte, sizeof(Struct)> bytes;
            };
            std::vector<Room> room(1);
            list.start_ = reinterpret_cast<uintptr_t>(room.data());
            reinterpret_cast<Struct*>(room.data())->list_ebertan_fields(list);
            for (size_t index = 0; index < list.fields_.size(); ++index) {
                list.fields_[index].name = list.names_[index].c_str();
            }
        }
        return list;
    }

    template <class... Members>
    void add_members(std::string_view names, Members&... members) {
        (add(prefix_ + take_name(names), members), ...);
    }

    [[nodiscard]] const std::vector<ebt_field>& fields() const { return fields_; }

private:
    static std::string take_name(std::string_view& names) {
        names.remove_prefix(names.find_first_not_of(", "));
        const std::string_view name = names.substr(0, names.find_first_of(", "));
        names.remove_prefix(name.size());
        return std::string(name.substr(0, name.find_last_not_of('_') + 1));
    }

    // Includes the listed names, which distinguish two members of the same type.
    template <class Type>
    static uint64_t named_layout_of() {
        uint64_t layout = layout_of<Type>();
        if constexpr (has<ItemOf, Type>) {
            layout = mix({layout, named_layout_of<std::remove_cv_t<ItemOf<Type>>>()});
        }
        const FieldList list = of<Type>();
        for (const ebt_field& field : list.fields_) {
            uint64_t one = mix({field.offset, field.layout});
            for (const char letter : std::string_view(field.name)) {
                one = mix({one, static_cast<unsigned char>(letter)});
            }
            layout += one; // a sum, because the order of the list does not matter
        }
        return layout;
    }

    template <class Member>
    void add(const std::string& name, Member& member) {
        using Type = std::remove_cv_t<Member>;
        const auto offset = static_cast<uint32_t>(reinterpret_cast<uintptr_t>(std::addressof(member)) - start_);
        if constexpr (has<ListsFields, Type>) {
            const std::string outer = std::exchange(prefix_, name + '.');
            const_cast<Type&>(member).list_ebertan_fields(*this);
            prefix_ = outer;
        } else if constexpr (has<ItemOf, Type>) {
            add_items<std::remove_cv_t<ItemOf<Type>>>(name, offset, Array<Type>::count);
        } else {
            add_items<Type>(name, offset, 1);
        }
    }

    template <class Item>
    void add_items(const std::string& name, uint32_t offset, uint32_t count) {
        constexpr uint32_t type = field_type<Item>();
        const uint64_t layout = type == EBT_FIELD_BYTES ? named_layout_of<Item>() : 0;
        if (count > 0) {
            names_.push_back(name);
            fields_.push_back({sizeof(ebt_field), type, nullptr, offset, sizeof(Item), count, layout});
        }
    }

    uintptr_t start_ = 0;
    std::string prefix_;
    std::vector<std::string> names_;
    std::vector<ebt_field> fields_; // they point into `names_`, so a list may be moved but not copied
};

} // namespace ebertan::detail
