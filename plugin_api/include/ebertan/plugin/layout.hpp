// Hashes a type's layout: the types, sizes and order of its members. Part of <ebertan/plugin.hpp>.
//
// Saves contain these numbers, so the way that they are calculated must never change.
//
// C++17 cannot list a struct's members. But the compiler can check whether `Struct{{}, {}, probe}` is valid,
// and to do so it tries to convert the probe to the third member's type. None of this code is ever run.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <type_traits>
#include <utility>

namespace ebertan::detail {

template <template <class...> class Expression, class Void, class... Types>
inline constexpr bool is_sound = false;
template <template <class...> class Expression, class... Types>
inline constexpr bool is_sound<Expression, std::void_t<Expression<Types...>>, Types...> = true;

template <template <class...> class Expression, class... Types>
inline constexpr bool has = is_sound<Expression, void, Types...>;

constexpr uint64_t mix(std::initializer_list<uint64_t> numbers) {
    uint64_t hash = 0;
    for (const uint64_t number : numbers) {
        hash = (hash ^ number ^ (hash >> 29U)) * 0x9E3779B97F4A7C15U + 1;
    }
    return hash;
}

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#pragma GCC diagnostic ignored "-Wunused-function"
#if __GNUC__ >= 16
#pragma GCC diagnostic ignored "-Wsfinae-incomplete"
#endif
#endif

// A probe records the first type that it is converted to, by defining a function that returns a pointer to that
// type.
template <class Probe>
struct Note {
    friend auto noted(Note);
};

template <class Probe, class Type, bool is_taken>
struct TakeNote {};
template <class Probe, class Type>
struct TakeNote<Probe, Type, false> {
    friend auto noted(Note<Probe> /*note*/) { return static_cast<Type*>(nullptr); }
};

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

// The compiler caches its answer, so a different `Occasion` is needed to ask again.
template <class Probe, class Occasion>
using Noted = std::remove_pointer_t<decltype(noted(Note<Probe>()))>;

// Classes and other types have separate probes. Otherwise a std::optional<int> would ask for an int first.
template <class Struct, size_t index, bool for_class>
struct Probe {
    template <class Type,
              std::enable_if_t<sizeof(Type) <= sizeof(Struct) && !std::is_same_v<Type, Struct> &&
                                   !std::is_array_v<Type> &&
                                   (std::is_class_v<Type> || std::is_union_v<Type>) == for_class,
                               int> = 0,
              size_t = sizeof(TakeNote<Probe, Type, has<Noted, Probe, Type>>)>
    operator Type() &&;
};

// Ways to initialise the member at `index`. Only `{}` can skip any kind of member, and a template cannot repeat
// it, so macros do.
template <size_t index>
struct Member;

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EBERTAN_MEMBER_1(index, ...)                                                                           \
    template <> struct Member<index> {                                                                         \
        template <class Struct, class Value> using From = decltype(Struct{__VA_ARGS__ Value()});               \
        template <class Struct, class... Items> using FromItems = decltype(Struct{__VA_ARGS__ {Items()()...}}); \
        template <class Struct, class... Items> using FromRows = decltype(Struct{__VA_ARGS__ {{Items()()}...}}); \
    };
#define EBERTAN_MEMBER_4(index, ...)                                                                           \
    EBERTAN_MEMBER_1(index, __VA_ARGS__) EBERTAN_MEMBER_1(index + 1, __VA_ARGS__ {},)                          \
    EBERTAN_MEMBER_1(index + 2, __VA_ARGS__ {}, {},) EBERTAN_MEMBER_1(index + 3, __VA_ARGS__ {}, {}, {},)
#define EBERTAN_MEMBER_8(index, ...)                                                                           \
    EBERTAN_MEMBER_4(index, __VA_ARGS__) EBERTAN_MEMBER_4(index + 4, __VA_ARGS__ {}, {}, {}, {},)
#define EBERTAN_PASS_8 {}, {}, {}, {}, {}, {}, {}, {},
#define EBERTAN_MEMBER_16(index, ...)                                                                          \
    EBERTAN_MEMBER_8(index, __VA_ARGS__) EBERTAN_MEMBER_8(index + 8, __VA_ARGS__ EBERTAN_PASS_8)
#define EBERTAN_MEMBER_32(index, ...)                                                                          \
    EBERTAN_MEMBER_16(index, __VA_ARGS__) EBERTAN_MEMBER_16(index + 16, __VA_ARGS__ EBERTAN_PASS_8 EBERTAN_PASS_8)
// NOLINTEND(bugprone-macro-parentheses)
EBERTAN_MEMBER_32(0, )
EBERTAN_MEMBER_32(32, EBERTAN_PASS_8 EBERTAN_PASS_8 EBERTAN_PASS_8 EBERTAN_PASS_8)
#undef EBERTAN_MEMBER_1
#undef EBERTAN_MEMBER_4
#undef EBERTAN_MEMBER_8
#undef EBERTAN_MEMBER_16
#undef EBERTAN_MEMBER_32
#undef EBERTAN_PASS_8
// clang-format on

// Anything beyond these limits counts only by its size, which keeps compilation fast.
inline constexpr size_t most_members = 64;
inline constexpr size_t most_items = 256;

template <class Item, size_t>
using MakerOf = Item (*)();

template <template <class...> class List, class Struct, class Item, size_t... each>
constexpr bool takes(std::index_sequence<each...> /*items*/) {
    return has<List, Struct, MakerOf<Item, each>...>;
}

// How many items a member takes, from `least` to `most`. It tries small numbers first.
template <template <class...> class List, class Struct, class Item, size_t least = 1, size_t most = most_items>
constexpr size_t count_taken() {
    constexpr size_t tried = most == most_items && least * 2 <= most ? least * 2 : (least + most + 1) / 2;
    if constexpr (least == most) {
        return least;
    } else if constexpr (takes<List, Struct, Item>(std::make_index_sequence<tried>())) {
        return count_taken<List, Struct, Item, tried, most>();
    } else {
        return count_taken<List, Struct, Item, least, tried - 1>();
    }
}

template <class Type>
struct Array {};

template <class Type, size_t length>
struct Array<Type[length]> { // NOLINT(modernize-avoid-c-arrays)
    using Item = Type;
    static constexpr size_t count = length;
};

template <class Type, size_t length>
struct Array<std::array<Type, length>> {
    using Item = Type;
    static constexpr size_t count = length;
};

template <class Type>
using ItemOf = typename Array<Type>::Item;

template <class Type>
inline constexpr bool is_optional = false;
template <class Type>
inline constexpr bool is_optional<std::optional<Type>> = true;

template <class Type>
constexpr uint64_t layout_of();

// The probe only reaches the first item of a C array, so the items and rows must be counted.
template <class Struct, size_t index, class Item>
constexpr uint64_t member_layout() {
    if constexpr (!std::is_constructible_v<Item, Item, Item> || std::is_aggregate_v<Item>) {
        constexpr size_t items = count_taken<Member<index>::template FromItems, Struct, Item>();
        if constexpr (items > 1) {
            return mix(
                {layout_of<Item>(), items, count_taken<Member<index>::template FromRows, Struct, Item>()});
        }
    }
    return layout_of<Item>();
}

template <class Struct, size_t index, bool for_class>
constexpr uint64_t probed_layout() {
    using Asked = Probe<Struct, index, for_class>;
    [[maybe_unused]] constexpr bool tried = has<Member<index>::template From, Struct, Asked>;
    if constexpr (has<Noted, Asked, void>) {
        return member_layout<Struct, index, Noted<Asked, void>>();
    } else if constexpr (for_class) {
        return probed_layout<Struct, index, false>();
    } else {
        return 0;
    }
}

template <class Struct, size_t index = 0>
constexpr uint64_t members_layout() {
    if constexpr (index < most_members) {
        if constexpr (has<Member<index>::template FromItems, Struct>) {
            return mix({probed_layout<Struct, index, true>(), members_layout<Struct, index + 1>()});
        }
    }
    return 0;
}

// The signedness of a char or a plain enum differs between platforms, so neither counts as signed. For a class
// with a constructor or a private member, only the size can be known.
template <class Qualified>
constexpr uint64_t layout_of() {
    using Type = std::remove_cv_t<Qualified>;
    if constexpr (has<ItemOf, Type>) {
        return mix({1, layout_of<ItemOf<Type>>(), Array<Type>::count});
    } else if constexpr (is_optional<Type>) {
        return mix({2, layout_of<typename Type::value_type>()});
    } else if constexpr (std::is_aggregate_v<Type> && (std::is_class_v<Type> || std::is_union_v<Type>)) {
        return mix({3, sizeof(Type), members_layout<Type>()});
    } else {
        return mix({4, sizeof(Type), std::is_class_v<Type>, std::is_enum_v<Type>, std::is_same_v<Type, bool>,
                    std::is_floating_point_v<Type>, std::is_signed_v<Type> && !std::is_same_v<Type, char>});
    }
}

} // namespace ebertan::detail
