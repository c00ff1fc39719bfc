#include "lua/field.hpp"

#include "goal.hpp"
#include "native.hpp"

#include <span>
#include <utility>

namespace ebertan::lua {
namespace {

Field::Kind kind_of(lua_State* lua, int description) {
    static constexpr std::array<const char*, 11> kinds{"integer",  "tally",    "number", "handle",
                                                       "presence", "word",     "cell",   "point",
                                                       "computed", "constant", nullptr};
    lua_getfield(lua, description, "kind");
    const int kind = luaL_checkoption(lua, -1, nullptr, kinds.data());
    lua_pop(lua, 1);
    return static_cast<Field::Kind>(kind);
}

lua_Integer pop_integer(lua_State* lua) {
    const lua_Integer integer = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return integer;
}

uint32_t offset_of(lua_State* lua, int description) {
    lua_getfield(lua, description, "offset");
    return static_cast<uint32_t>(pop_integer(lua));
}

int keep(lua_State* lua, int description, const char* key) {
    lua_getfield(lua, description, key);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

} // namespace

std::optional<ebt_cell> plain_cell(lua_State* lua, int index) {
    const int top = lua_gettop(lua);
    if (!lua_istable(lua, index) || lua_getmetatable(lua, index) != 0 ||
        lua_getfield(lua, index, "y") != LUA_TNIL) {
        lua_settop(lua, top);
        return std::nullopt;
    }
    const auto coordinate = [&](const char* key) -> std::optional<int32_t> {
        lua_getfield(lua, index, key);
        const lua_Integer value = lua_isinteger(lua, -1) != 0 ? lua_tointeger(lua, -1) : INT32_MIN;
        return value > INT32_MIN && value <= INT32_MAX ? std::optional(static_cast<int32_t>(value))
                                                       : std::nullopt;
    };
    const std::optional<int32_t> x = coordinate("x");
    const std::optional<int32_t> z = coordinate("z");
    lua_settop(lua, top);
    return x && z ? std::optional(ebt_cell{*x, *z}) : std::nullopt;
}

Field::Field(lua_State* lua, int description)
    : kind_(kind_of(lua, description)), offset_(offset_of(lua, description)),
      decode_(keep(lua, description, "decode")), encode_(keep(lua, description, "encode")) {}

void Field::push(lua_State* lua, const void* address) {
    switch (kind_) {
    case Kind::Integer:
    case Kind::Tally:
        lua_pushinteger(lua, *static_cast<const uint32_t*>(address));
        break;
    case Kind::Number:
        push_number(lua, *static_cast<const float*>(address));
        break;
    case Kind::Handle:
        if (const uint32_t handle = *static_cast<const uint32_t*>(address); handle != 0) {
            lua_pushinteger(lua, handle);
        } else {
            lua_pushnil(lua);
        }
        break;
    case Kind::Presence:
        lua_pushboolean(lua, *static_cast<const uint32_t*>(address) != 0 ? 1 : 0);
        break;
    case Kind::Word:
        push_word(lua, *static_cast<const uint32_t*>(address));
        break;
    case Kind::Cell:
        lua_rawgeti(lua, LUA_REGISTRYINDEX, decode_);
        lua_pushinteger(lua, static_cast<const ebt_cell*>(address)->x);
        lua_pushinteger(lua, static_cast<const ebt_cell*>(address)->z);
        lua_call(lua, 2, 1);
        break;
    case Kind::Point:
        lua_rawgeti(lua, LUA_REGISTRYINDEX, decode_);
        push_number(lua, static_cast<const ebt_point*>(address)->x);
        push_number(lua, static_cast<const ebt_point*>(address)->y);
        push_number(lua, static_cast<const ebt_point*>(address)->z);
        lua_call(lua, 3, 1);
        break;
    case Kind::Computed:
    case Kind::Constant:
        push_computed(lua);
        break;
    }
}

void Field::push_computed(lua_State* lua) const {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, decode_);
    lua_call(lua, 0, 1);
}

bool Field::store(lua_State* lua, int value, const Cursor& at) {
    void* address = reinterpret_cast<char*>(at.intent) + offset_;
    if (kind_ == Kind::Word) {
        const uint32_t bits = word_bits(lua, value);
        const bool is_going = address == &at.intent->move && leads_to_goal(bits);
        *static_cast<uint32_t*>(address) = is_going ? move_to_goal(at) : bits;
    } else if (kind_ == Kind::Number) {
        if (lua_type(lua, value) != LUA_TNUMBER) {
            call_encode(lua, value, 0); // for its error
        }
        *static_cast<float*>(address) = static_cast<float>(lua_tonumber(lua, value));
    } else if (address == &at.intent->goal || address == &at.intent->goal_position) {
        const uint32_t move = at.intent->move;
        store_goal(lua, value, at);
        return at.intent->move != move;
    } else if (kind_ == Kind::Cell) {
        call_encode(lua, value, 2);
        const auto z = static_cast<int32_t>(pop_integer(lua));
        const auto x = static_cast<int32_t>(pop_integer(lua));
        *static_cast<ebt_cell*>(address) = {x, z};
    } else {
        *static_cast<uint32_t*>(address) = handle_bits(lua, value);
    }
    return false;
}

void Field::store_goal(lua_State* lua, int value, const Cursor& at) const {
    if (const std::optional<ebt_cell> cell = kind_ == Kind::Cell ? plain_cell(lua, value) : std::nullopt) {
        set_goal(at, *cell);
        return;
    }
    call_encode(lua, value, 3);
    if (lua_isnil(lua, -2)) {
        set_goal(at, to_cell(lua_tonumber(lua, -3), lua_tonumber(lua, -1)));
    } else {
        set_goal(at, point_from(lua, -3));
    }
    lua_pop(lua, 3);
}

void Field::push_word(lua_State* lua, uint32_t bits) {
    for (const Word& word : std::span(words_.data(), word_count_)) {
        if (word.bits == bits) {
            lua_rawgeti(lua, LUA_REGISTRYINDEX, word.value);
            return;
        }
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, decode_);
    lua_pushinteger(lua, bits);
    lua_call(lua, 1, 1);
    if (word_count_ < words_.size()) {
        lua_pushvalue(lua, -1);
        const int value = luaL_ref(lua, LUA_REGISTRYINDEX);
        words_[word_count_++] = {bits, value, lua_topointer(lua, -1)};
    }
}

uint32_t Field::word_bits(lua_State* lua, int value) {
    if (const void* text = lua_topointer(lua, value)) {
        for (const Word& word : std::span(words_.data(), word_count_)) {
            if (word.text == text) {
                return word.bits;
            }
        }
    }
    const uint32_t bits = encoded(lua, value);
    push_word(lua, bits); // to know it next time
    lua_pop(lua, 1);
    return bits;
}

uint32_t Field::handle_bits(lua_State* lua, int value) const {
    const bool usual = lua_isinteger(lua, value) != 0 || lua_isnil(lua, value);
    const lua_Integer handle = lua_tointeger(lua, value);
    return usual && std::in_range<uint32_t>(handle) ? static_cast<uint32_t>(handle) : encoded(lua, value);
}

void Field::call_encode(lua_State* lua, int value, int results) const {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, encode_);
    lua_pushvalue(lua, value);
    lua_call(lua, 1, results);
}

uint32_t Field::encoded(lua_State* lua, int value) const {
    call_encode(lua, value, 1);
    return static_cast<uint32_t>(pop_integer(lua));
}

} // namespace ebertan::lua
