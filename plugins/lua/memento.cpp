#include "memento.hpp"

#include "engine.hpp"
#include "native.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace ebertan::lua {
namespace {

// The first byte of a value. Those from `Small` on are the whole numbers from 0.
enum Tag : uint8_t { End, Nil, False, True, Text, Positive, Negative, Real, Small };

constexpr int64_t small_count = 256 - Small;
constexpr uint64_t any_nan = 0x7ff8'0000'0000'0000;

class ValueWriter {
public:
    explicit ValueWriter(ebt_memento& memento) : memento_(memento) {}

    void put_top(lua_State* lua) {
        if (const int type = lua_type(lua, -1); type == LUA_TNUMBER) {
            put_number(lua);
        } else if (type == LUA_TSTRING) {
            size_t length = 0;
            const char* text = lua_tolstring(lua, -1, &length);
            put_tagged(Text, length);
            for (const char letter : std::span(text, length)) {
                put(static_cast<uint8_t>(letter));
            }
        } else if (type == LUA_TBOOLEAN) {
            put(lua_toboolean(lua, -1) != 0 ? True : False);
        } else {
            put(Nil);
        }
    }

    void finish() {
        put(End);
        flush();
    }

private:
    // LuaJIT has no integers, so in a save a whole number is one whichever way Lua 5.4 holds it.
    void put_number(lua_State* lua) {
        const double number = lua_tonumber(lua, -1);
        const bool keeps_floats = engine_has_integers && memento_.in_place != 0;
        const bool is_whole = !keeps_floats && std::abs(number) <= 0x1p53 && number == std::floor(number) &&
                              (number != 0 || !std::signbit(number));
        if (!is_whole && !is_integer(lua, -1)) {
            put_tagged(Real, std::isnan(number) ? any_nan : std::bit_cast<uint64_t>(number));
        } else if (const int64_t whole = lua_tointeger(lua, -1); whole < 0) {
            put_tagged(Negative, ~static_cast<uint64_t>(whole));
        } else if (whole < small_count) {
            put(static_cast<uint8_t>(Small + whole));
        } else {
            put_tagged(Positive, static_cast<uint64_t>(whole));
        }
    }

    // Seven bits to a byte, lowest first.
    void put_tagged(Tag tag, uint64_t bits) {
        put(tag);
        for (; bits >= 0x80; bits >>= 7U) {
            put(static_cast<uint8_t>(bits | 0x80U));
        }
        put(static_cast<uint8_t>(bits));
    }

    void put(uint8_t byte) {
        if (used_ == buffer_.size()) {
            flush();
        }
        buffer_[used_++] = byte;
    }

    void flush() {
        memento_.write(&memento_, buffer_.data(), used_);
        used_ = 0;
    }

    ebt_memento& memento_;
    std::array<uint8_t, 256> buffer_{};
    size_t used_ = 0;
};

class ValueReader {
public:
    ValueReader(lua_State* lua, const ebt_memento& memento)
        : lua_(lua), rest_(static_cast<const char*>(memento.bytes), memento.byte_count) {}

    // Returns false at the end.
    bool push_next() {
        const uint8_t tag = take_byte();
        switch (tag) {
        case End:
            require_sound(rest_.empty());
            return false;
        case Nil:
            lua_pushnil(lua_);
            break;
        case False:
        case True:
            lua_pushboolean(lua_, tag == True ? 1 : 0);
            break;
        case Text: {
            const std::span<const char> text = take(take_bits());
            lua_pushlstring(lua_, text.data(), text.size());
            break;
        }
        case Positive:
        case Negative:
            lua_pushinteger(lua_, static_cast<lua_Integer>(tag == Positive ? take_bits() : ~take_bits()));
            break;
        case Real: {
            // LuaJIT takes some NaNs for pointers.
            const auto number = std::bit_cast<double>(take_bits());
            lua_pushnumber(lua_, std::isnan(number) ? std::bit_cast<double>(any_nan) : number);
            break;
        }
        default:
            lua_pushinteger(lua_, tag - Small);
        }
        return true;
    }

private:
    void require_sound(bool is_sound) {
        if (!is_sound) {
            lua_pushstring(lua_, "its saved variables are damaged");
            lua_error(lua_);
        }
    }

    std::span<const char> take(uint64_t count) {
        require_sound(count <= rest_.size());
        const std::span<const char> taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    uint8_t take_byte() { return static_cast<uint8_t>(take(1)[0]); }

    uint64_t take_bits() {
        uint64_t bits = 0;
        for (uint32_t shift = 0;; shift += 7) {
            require_sound(shift < 64);
            const uint8_t byte = take_byte();
            bits |= uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) {
                return bits;
            }
        }
    }

    lua_State* lua_;
    std::span<const char> rest_;
};

} // namespace

void write_values(lua_State* lua, ebt_memento& memento) {
    ValueWriter writer(memento);
    const auto length = static_cast<int>(lua_tointeger(lua, -1));
    for (int item = 1; item <= length; ++item) {
        lua_rawgeti(lua, -2, item);
        writer.put_top(lua);
        lua_pop(lua, 1);
    }
    writer.finish();
}

void push_values(lua_State* lua, const ebt_memento& memento) {
    constexpr size_t most_foreseen = 256; // at about two bytes for each value
    lua_createtable(lua, static_cast<int>(std::min(memento.byte_count / 2, most_foreseen)), 0);
    int length = 0;
    for (ValueReader reader(lua, memento); reader.push_next();) {
        lua_rawseti(lua, -2, ++length);
    }
    lua_pushinteger(lua, length);
}

} // namespace ebertan::lua
