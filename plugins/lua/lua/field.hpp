#pragma once

#include <ebertan/plugin.h>

#include <array>
#include <cstdint>
#include <optional>

struct lua_State;

namespace ebertan::lua {

struct Cursor;

// The usual form of a cell: a table with integers for `x` and `z`, no `y`, and no metatable.
std::optional<ebt_cell> plain_cell(lua_State* lua, int index);

// One field of a record, and how its bits and a Lua value convert. It handles the usual values itself, and
// leaves the others, the bad ones among them, to the `decode` and `encode` of runtime/fields.lua.
class Field {
public:
    enum class Kind : uint8_t {
        Integer,
        Tally,
        Number,
        Handle,
        Presence,
        Word,
        Cell,
        Point,
        Computed,
        Constant
    };

    // From the field's description, at this index of the stack.
    Field(lua_State* lua, int description);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] uint32_t offset() const { return offset_; }

    void push(lua_State* lua, const void* address);
    void push_computed(lua_State* lua) const;

    // For a field of the intent. Returns whether it has changed another field that may be mirrored.
    bool store(lua_State* lua, int value, const Cursor& at);

private:
    // A conversion that need not be asked for twice.
    struct Word {
        uint32_t bits;
        int value;        // in the registry
        const void* text; // its identity, if it is a string
    };

    void push_word(lua_State* lua, uint32_t bits);
    uint32_t word_bits(lua_State* lua, int value);
    uint32_t handle_bits(lua_State* lua, int value) const;
    void store_goal(lua_State* lua, int value, const Cursor& at) const;
    void call_encode(lua_State* lua, int value, int results) const;
    uint32_t encoded(lua_State* lua, int value) const;

    Kind kind_;
    uint32_t offset_;
    int decode_; // in the registry
    int encode_; // likewise
    uint32_t word_count_ = 0;
    std::array<Word, 16> words_{};
};

} // namespace ebertan::lua
