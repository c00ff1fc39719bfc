#include "assembly/memory_layout.hpp"
#include "foundation/archive.hpp"

#include <ebertan/plugin.hpp>

#include <limits>

#include <doctest/doctest.h>

namespace {

using ebertan::Cell;
using ebertan::core::Archive;
using ebertan::core::check_fields;
using ebertan::core::LayoutMatch;
using ebertan::core::MemoryLayout;
using Names = std::vector<std::string>;

template <class Kept>
struct Keeper {
    static constexpr auto name = "Keeper";
    static constexpr std::array states{"Keep"};
    enum class State { Keep };
    using Memory = Kept;
    static State think(ebertan::Npc /*npc*/, State state, Memory& /*memory*/) { return state; }
};

template <class Memory>
MemoryLayout layout_for() {
    const ebt_behaviour& described = *ebertan::library_of<Keeper<Memory>>("keeper", "1").behaviours[0];
    REQUIRE_FALSE(check_fields(described));
    return MemoryLayout(described);
}

template <class Memory>
std::span<char> bytes_of(Memory& memory) {
    return {reinterpret_cast<char*>(&memory), sizeof(Memory)};
}

template <class Old, class New>
Names carry(Old old, New& memory) {
    return LayoutMatch(layout_for<New>(), layout_for<Old>())
        .carry_over({bytes_of(old).data(), sizeof(Old)}, bytes_of(memory));
}

template <class Type>
struct Box {
    Type value;
    EBERTAN_FIELDS(value);
};

// Nothing if the value was not kept, and then the new memory must be as it was.
template <class To, class From>
std::optional<To> converted(From value) {
    Box<To> box{To{1}};
    if (carry(Box<From>{value}, box).empty()) {
        return box.value;
    }
    CHECK(box.value == To{1});
    return std::nullopt;
}

struct Wallet {
    uint32_t gold;
    uint32_t debt;
    EBERTAN_FIELDS(gold, debt);
};

struct TurnedWallet {
    uint32_t debt;
    uint32_t gold;
    EBERTAN_FIELDS(gold, debt);
};

class Scout {
public:
    enum class Gait : int8_t { Back = -1, Walk };

    Wallet wallet{100, 7};
    Cell post{4, 16};
    std::array<uint8_t, 3> counts{1, 2, 3};
    Gait gait = Gait::Back;
    float fear = 0.1F;
    std::array<std::array<uint8_t, 2>, 2> rows{{{0, 255}, {16, 1}}};
    uint32_t unlisted = 9;

private:
    bool awake_ = true;
    EBERTAN_FIELDS(wallet, post, counts, gait, fear, rows, awake_);
};

} // namespace

TEST_CASE("memory is the same unless its size, its version or something known of its layout differs") {
    const MemoryLayout wallet = layout_for<Wallet>();
    const auto changed = [&](auto change) {
        MemoryLayout saved = wallet;
        change(saved);
        return !LayoutMatch(wallet, saved).is_same();
    };
    CHECK(changed([](MemoryLayout& saved) { ++saved.size; }));
    CHECK(changed([](MemoryLayout& saved) { ++saved.version; }));
    CHECK(changed([](MemoryLayout& saved) { ++saved.fingerprint; }));
    CHECK(changed([](MemoryLayout& saved) { saved.fields.pop_back(); }));
    CHECK(changed([](MemoryLayout& saved) { saved = layout_for<TurnedWallet>(); }));
    CHECK_FALSE(changed([](MemoryLayout& saved) { saved.fingerprint = 0; }));
    CHECK_FALSE(changed([](MemoryLayout& saved) { saved.fields.clear(); }));
    CHECK_FALSE(changed([](MemoryLayout& saved) { std::swap(saved.fields[0], saved.fields[1]); }));

    MemoryLayout none;
    none.version = 3;
    CHECK(LayoutMatch(none, MemoryLayout()).is_same());
}

TEST_CASE("fields are carried over by name, within nested structs too, and the rest is left alone") {
    Scout old;
    old.wallet = {55, 66};
    old.unlisted = 1;
    Scout scout;
    CHECK(carry(old, scout).empty());
    CHECK((scout.wallet.gold == 55 && scout.unlisted == 9));

    Box<TurnedWallet> turned{};
    CHECK(carry(Box<Wallet>{{100, 7}}, turned).empty());
    CHECK((turned.value.gold == 100 && turned.value.debt == 7));
}

TEST_CASE("a number is carried over into another type only if it fits") {
    constexpr uint64_t largest = std::numeric_limits<uint64_t>::max();
    CHECK(converted<int64_t>(int8_t{-5}) == -5);
    CHECK(converted<uint8_t>(255) == 255);
    CHECK(converted<float>(100U) == 100.0F);
    CHECK(converted<int32_t>(-3.0) == -3);
    CHECK(converted<float>(0.1) == 0.1F);
    CHECK(converted<bool>(0) == false);
    CHECK(converted<double>(false) == 0.0);
    CHECK(converted<int64_t>(-0x1p63) == std::numeric_limits<int64_t>::min());

    CHECK_FALSE(converted<uint8_t>(256));
    CHECK_FALSE(converted<uint32_t>(-1));
    CHECK_FALSE(converted<int64_t>(largest));
    CHECK_FALSE(converted<double>(largest));
    CHECK_FALSE(converted<float>(16'777'217));
    CHECK_FALSE(converted<int32_t>(0.5F));
    CHECK_FALSE(converted<int64_t>(0x1p63));
    CHECK_FALSE(converted<int32_t>(std::numeric_limits<float>::quiet_NaN()));
    CHECK_FALSE(converted<float>(1e300));
    CHECK_FALSE(converted<bool>(2).has_value());
    CHECK_FALSE(converted<uint64_t>(Cell{1, 2}));
}

TEST_CASE("an array is carried over as far as both go") {
    const Box<std::array<uint8_t, 3>> three{{1, 2, 3}};
    Box<std::array<float, 4>> longer{{9, 9, 9, 9}};
    CHECK(carry(three, longer).empty());
    CHECK(longer.value == std::array<float, 4>{1, 2, 3, 9});
    Box<uint8_t[2]> shorter{}; // NOLINT(modernize-avoid-c-arrays): a Memory may have them
    CHECK(carry(three, shorter).empty());
    CHECK((shorter.value[0] == 1 && shorter.value[1] == 2));
}

TEST_CASE("an array of structs is carried over only while they keep their layout") {
    const Box<std::array<Wallet, 2>> wallets{{{{1, 2}, {3, 4}}}};
    Box<std::array<Wallet, 3>> more{};
    CHECK(carry(wallets, more).empty());
    CHECK(more.value[1].debt == 4);
    Box<std::array<TurnedWallet, 2>> turned{};
    CHECK(carry(wallets, turned) == Names{"value"});
    CHECK(turned.value[0].debt == 0);
}

TEST_CASE("bytes of an unknown layout are carried over only within one version") {
    MemoryLayout saved;
    saved.size = 2;
    saved.fields = {{.name = "blob", .item_size = 2}};
    MemoryLayout layout = saved;
    std::string memory = "--";
    ++layout.version;
    CHECK(LayoutMatch(layout, saved).carry_over("ab", memory) == Names{"blob"});
    CHECK(LayoutMatch(saved, saved).carry_over("a", memory) == Names{"blob"});
    CHECK(memory == "--");
    CHECK(LayoutMatch(saved, saved).carry_over("ab", memory).empty());
    CHECK(memory == "ab");
}

TEST_CASE("each field is shown as text") {
    Scout scout;
    using Shown = std::vector<std::pair<std::string, std::string>>;
    CHECK(layout_for<Scout>().show(bytes_of(scout)) == Shown{{"wallet.gold", "100"},
                                                             {"wallet.debt", "7"},
                                                             {"post", "4 16"},
                                                             {"counts", "1; 2; 3"},
                                                             {"gait", "-1"},
                                                             {"fear", "0.1"},
                                                             {"rows", "00 ff; 10 01"},
                                                             {"awake", "true"}});

    Box<std::array<std::array<char, 100>, 100>> large{};
    const std::string text = layout_for<decltype(large)>().show(bytes_of(large)).at(0).second;
    CHECK(text.size() < 400);
    CHECK(text.ends_with("..."));
}

TEST_CASE("a layout is read back as it was written, and refused if a field lies outside it") {
    const auto through_archive = [](MemoryLayout layout) {
        Archive writer;
        writer(layout);
        Archive reader(writer.written());
        return reader.pass(MemoryLayout());
    };
    MemoryLayout layout = layout_for<Scout>();
    layout.version = 4;
    const MemoryLayout read = through_archive(layout);
    CHECK((read.version == 4 && read.size == sizeof(Scout) && read.fingerprint == layout.fingerprint));
    CHECK(read.fields == layout.fields);

    SUBCASE("by its count") {
        layout.fields[0].item_count = 1U << 30U;
    }
    SUBCASE("by its item's size") {
        layout.fields[0].item_size = 3;
    }
    CHECK_THROWS_AS(through_archive(layout), ebertan::core::Unreadable);
}

TEST_CASE("an unsound list of fields is refused with its cause") {
    struct Newer {
        ebt_field field;
        uint64_t later;
    };
    std::array fields{Newer{{sizeof(Newer), EBT_FIELD_SIGNED, "gold", 0, 4}, 1},
                      Newer{{sizeof(Newer), 99, "later", 4, 3}, 1}};
    ebt_behaviour behaviour{
        .memory_size = 8, .fields = &fields[0].field, .field_count = 2, .field_stride = sizeof(Newer)};
    REQUIRE_FALSE(check_fields(behaviour));
    CHECK(MemoryLayout(behaviour).fields.at(1).type == EBT_FIELD_BYTES);

    ebt_field& second = fields[1].field;
    std::string cause;
    const auto spoil = [&](const char* words, auto change) {
        SUBCASE(words) {
            change();
            cause = words;
        }
    };
    spoil("has a field_count of 2, but its fields are null", [&] { behaviour.fields = nullptr; });
    spoil("field_stride of 0", [&] { behaviour.field_stride = 0; });
    spoil("a field without a name", [&] { second.name = nullptr; });
    spoil("size set?", [&] { second.size = 0; });
    spoil(R"(the field "gold" twice)", [&] { second.name = "gold"; });
    spoil("an item_size of 3", [&] { second.type = EBT_FIELD_FLOAT; });
    spoil("outside its 8 bytes", [&] { second.item_count = 0x55555556; });
    CHECK(check_fields(behaviour).value_or("").find(cause) != std::string::npos);
}
