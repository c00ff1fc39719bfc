// What the C++ helper makes of a Memory's layout. To compile is to pass.
#include <ebertan/plugin.hpp>

#include <atomic>
#include <bitset>
#include <variant>

namespace {

using ebertan::Cell;
using ebertan::detail::layout_of;

template <class One, class Other>
constexpr bool are_told_apart = sizeof(One) == sizeof(Other) && layout_of<One>() != layout_of<Other>();

template <class First, class Second>
struct Two {
    First first;
    Second second;
};

template <class First, class Second>
constexpr bool order_counts = are_told_apart<Two<First, Second>, Two<Second, First>>;

enum Mood { Calm, Angry };
enum class Gait : uint8_t { Walk, Run };

struct Spot {
    float cost = 1;
    uint32_t steps = 0;
};

// As a library of vectors has them: their bodies compile only with numbers.
struct Fixed {
    Fixed() : raw(0) {}
    template <class Number>
    constexpr Fixed(Number number) : raw(number * 256) {}
    int32_t raw;
};

struct Vector {
    Vector() : x(0), z(0) {}
    template <class X, class Z>
    constexpr Vector(X east, Z south) : x(static_cast<float>(east)), z(static_cast<float>(south)) {}
    float x;
    float z;
};

static_assert(order_counts<uint32_t, float>);
static_assert(order_counts<uint32_t, int32_t>);
static_assert(order_counts<uint32_t, Mood>);
static_assert(order_counts<bool, uint8_t>);
static_assert(order_counts<Gait, char>);
static_assert(order_counts<uint16_t, uint64_t>);
static_assert(order_counts<Cell, Spot>);
static_assert(order_counts<Fixed, int32_t>);
static_assert(order_counts<Vector, Cell>);
static_assert(order_counts<std::optional<int32_t>, std::optional<float>>);
static_assert(order_counts<std::variant<Cell, Spot, int32_t>, float>);
static_assert(order_counts<std::bitset<64>, double>);
static_assert(order_counts<std::atomic<int32_t>, float>);

// Within nested structs and arrays, and after long ones.
static_assert(are_told_apart<Two<Cell, Two<int32_t, float>>, Two<Cell, Two<float, int32_t>>>);
static_assert(are_told_apart<Two<Two<int32_t, float>[4], char>, Two<Two<float, int32_t>[4], char>>);
static_assert(are_told_apart<Two<int32_t[3], float[5]>, Two<int32_t[5], float[3]>>);
static_assert(are_told_apart<Two<Cell[100], Spot[101]>, Two<Cell[101], Spot[100]>>);
static_assert(are_told_apart<Two<float[4][8], bool>, Two<float[8][4], bool>>);
static_assert(order_counts<char[8], char[4]>);
static_assert(order_counts<std::array<Spot, 3000>, std::array<Spot, 3001>>);

template <class First, class Second>
struct Diary {
    char text[1'000'000];
    First first;
    Second second;
};
static_assert(are_told_apart<Diary<int32_t, float>, Diary<float, int32_t>>);

template <class First, class Second>
struct Packed {
    First first : 3;
    Second second : 5;
};
static_assert(are_told_apart<Packed<int32_t, uint32_t>, Packed<uint32_t, int32_t>>);

template <class First, class Second>
struct Either {
    First first;
    union {
        int32_t count;
        float share;
    };
    Second second;
};
static_assert(are_told_apart<Either<int32_t, float>, Either<float, int32_t>>);

struct Nothing {};
template <class Base>
struct Derived : Nothing, Base {
    int32_t more;
};
static_assert(are_told_apart<Derived<Cell>, Derived<Spot>>);

// Names, values and functions are no part of a layout.
struct Renamed {
    uint32_t coins = 100;
    float dread;
    EBERTAN_FIELDS(coins, dread);
};
static_assert(layout_of<Renamed>() == layout_of<Two<uint32_t, float>>());

// Of these, little more than the size can be known.
class Secret {
public:
    [[nodiscard]] int32_t told() const { return kept_; }

private:
    int32_t kept_ = 0;
};

struct Demanding {
    explicit Demanding(int32_t given) : value(given) {}
    int32_t value;
};

struct Awkward {
    const int32_t divisor = 4;
    int32_t quotient = 100 / divisor;
    Demanding demanding{1};
};
static_assert(layout_of<Secret>() != layout_of<Vector>() && layout_of<Awkward>() != 0 &&
              layout_of<Nothing>() != 0);

// Saves hold these numbers, so they are the same for every compiler, standard and release.
struct Pinned {
    Cell post;
    Mood mood;
    Gait gait;
    bool awake;
    char initial;
    int64_t debt;
    double hope;
    uint16_t seen[2][3];
    std::array<Spot, 5> spots;
    std::optional<Gait> next;
    Vector facing;
    Either<float, Fixed> either;
};
static_assert(layout_of<Two<uint32_t, float>>() == 0x2C8FE08258A980C6);
static_assert(layout_of<Pinned>() == 0x6AD47BDB9351379B);

} // namespace
