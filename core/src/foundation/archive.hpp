#pragma once

#include "foundation/hash.hpp"
#include "foundation/point.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <utility>
#include <variant>
#include <vector>

namespace ebertan::core {

// Stored bytes that make no sense, or that do not fit the world. The message reads on from the file's name.
class Unreadable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Throws Unreadable, unless what was read makes sense.
void require_sense(bool makes_sense);

// Writes numbers as an Archive does, into room that has been made for them.
struct Packer {
    static constexpr size_t most_whole_bytes = 10;

    // Seven bits a byte, the lowest first. The eighth says that more follow.
    void whole(uint64_t number) {
        constexpr uint64_t more = 0x80;
        for (; number >= more; number >>= 7U) {
            *end++ = static_cast<char>(number | more);
        }
        *end++ = static_cast<char>(number);
    }

    void fixed(uint64_t bits, size_t bytes) {
        char* const start = std::exchange(end, end + bytes);
        for (size_t byte = 0; byte < bytes; ++byte) {
            start[byte] = static_cast<char>(bits >> (8 * byte));
        }
    }

    void real(float number) { fixed(std::bit_cast<uint32_t>(number), sizeof(number)); }

    char* end;
};

// Writes values as bytes that are the same on every platform, or reads them back. One function, `transfer`,
// serves both directions for a type, so the two cannot drift apart. Reading throws Unreadable.
class Archive {
public:
    Archive() = default;
    explicit Archive(std::string_view bytes) : reading_(true), unread_(bytes) {}

    [[nodiscard]] bool reading() const { return reading_; }
    [[nodiscard]] std::string_view unread() const { return unread_; }
    [[nodiscard]] std::string& written() { return written_; }

    template <class... Values>
    void operator()(Values&... values) {
        (one(values), ...);
    }

    // Writes `value`, or reads one and gives that back.
    template <class Value>
    Value pass(Value value) {
        one(value);
        return value;
    }

    // How many items follow. Each takes a byte at least, so a damaged count cannot claim much memory.
    size_t count(size_t items);

    uint32_t index(uint32_t value, size_t bound) {
        one(value);
        require(value < bound);
        return value;
    }

    // A vector whose items need more than a `transfer` of their own.
    template <class Items, class Each>
    void each(Items& items, Each transfer_item) {
        // It grows as items are read, since one may take far more memory than bytes.
        const size_t wanted = count(items.size());
        items.resize(std::min(wanted, items.size()));
        for (size_t item = 0; item < wanted; ++item) {
            transfer_item(item < items.size() ? items[item] : items.emplace_back());
        }
    }

    // Writes at most so many bytes through a Packer, which is far quicker for a long run of numbers.
    template <class Write>
    void pack(size_t most_bytes, Write write) {
        const size_t before = written_.size();
        written_.resize(before + most_bytes);
        Packer packer{written_.data() + before};
        write(packer);
        written_.resize(static_cast<size_t>(packer.end - written_.data()));
    }

    // What `read` reads holds names, whose accents it composes, and no raw bytes.
    template <class Read>
    void composing(Read read) {
        composes_ = true;
        read();
        composes_ = false;
    }

    void require(bool makes_sense) const { require_sense(makes_sense || !reading_); }

private:
    void whole(uint64_t& number);
    void fixed(uint64_t& bits, size_t bytes);
    void one(std::string& text);

    template <class Number>
        requires std::is_arithmetic_v<Number>
    void one(Number& number) {
        if constexpr (std::is_floating_point_v<Number>) {
            using Bits = std::conditional_t<sizeof(Number) == 4, uint32_t, uint64_t>;
            auto bits = uint64_t{std::bit_cast<Bits>(number)};
            fixed(bits, sizeof(Number));
            number = std::bit_cast<Number>(static_cast<Bits>(bits));
        } else if constexpr (std::is_signed_v<Number>) {
            // Zigzag, so that a small negative number is short too.
            const auto wide = static_cast<int64_t>(number);
            uint64_t bits = static_cast<uint64_t>(wide) << 1U ^ static_cast<uint64_t>(wide >> 63U);
            whole(bits);
            number = static_cast<Number>(bits >> 1U ^ (0 - (bits & 1U)));
        } else {
            uint64_t bits = number;
            whole(bits);
            number = static_cast<Number>(bits);
        }
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void one(Enum& value) {
        value = static_cast<Enum>(pass(static_cast<std::underlying_type_t<Enum>>(value)));
    }

    void one(Cell& cell) { (*this)(cell.x, cell.z); }
    void one(Point& point) { (*this)(point.x, point.y, point.z); }
    void one(Area& area) { (*this)(area.corner, area.width, area.depth); }
    void one(Hash& hash) { hash = Hash(pass(hash.value())); }

    template <class... Kinds>
    void one(std::variant<Kinds...>& value) {
        const uint32_t wanted = index(static_cast<uint32_t>(value.index()), sizeof...(Kinds));
        uint32_t kind = 0;
        ((reading_ && kind++ == wanted ? (void)value.template emplace<Kinds>() : void()), ...);
        std::visit(*this, value);
    }

    template <class First, class Second>
    void one(std::pair<First, Second>& pair) {
        (*this)(pair.first, pair.second);
    }

    template <class Value>
    void one(std::optional<Value>& value) {
        if (!pass(value.has_value())) {
            value.reset();
        } else {
            one(value ? *value : value.emplace());
        }
    }

    template <class Item, size_t size>
    void one(std::array<Item, size>& items) {
        for (Item& item : items) {
            one(item);
        }
    }

    template <class Item>
    void one(std::vector<Item>& items) {
        each(items, [this](Item& item) { one(item); });
    }

    template <class Map>
        requires requires {
            typename Map::mapped_type;
            typename Map::key_compare;
        }
    void one(Map& map) {
        std::vector<std::pair<typename Map::key_type, typename Map::mapped_type>> entries(map.begin(),
                                                                                          map.end());
        one(entries);
        if (reading_) {
            map = Map(entries.begin(), entries.end());
        }
    }

    template <class Value>
        requires requires(Value value, Archive archive) { value.transfer(archive); }
    void one(Value& value) {
        value.transfer(*this);
    }

    bool reading_ = false;
    bool composes_ = false;
    std::string written_;
    std::string_view unread_;
};

// The same on every platform, and quick enough for whole files. It notices accidents, not attacks.
uint64_t checksum(std::string_view bytes);

} // namespace ebertan::core
