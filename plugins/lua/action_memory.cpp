#include "action_memory.hpp"

#include "conversions.hpp"
#include "native.hpp"

#include <algorithm>
#include <cstring>

namespace ebertan::lua {
namespace {

struct KeptName {
    uint8_t length;
    std::array<char, 62> letters;
};

uint32_t field_size(uint32_t type) {
    switch (type) {
    case EBT_TYPE_NUMBER:
        return 1 + sizeof(double);
    case EBT_TYPE_NAME:
        return 1 + sizeof(KeptName);
    case EBT_TYPE_PLACE:
        return 1 + sizeof(ebt_cell);
    case EBT_TYPE_POINT:
        return 1 + sizeof(ebt_point);
    case EBT_TYPE_NPC:
        return 1 + sizeof(ebt_npc);
    default:
        return 2;
    }
}

template <class Value>
Value kept_at(const uint8_t* bytes) {
    Value value;
    std::memcpy(&value, bytes, sizeof(value));
    return value;
}

template <class Value>
void keep_at(uint8_t* bytes, const Value& value) {
    std::memcpy(bytes, &value, sizeof(value));
}

void push_kept(lua_State* lua, uint32_t type, const uint8_t* bytes) {
    if (type == EBT_TYPE_NUMBER) {
        push_number(lua, kept_at<double>(bytes));
    } else if (type == EBT_TYPE_NAME) {
        const auto name = kept_at<KeptName>(bytes);
        lua_pushlstring(lua, name.letters.data(), std::min<size_t>(name.length, name.letters.size()));
    } else if (type == EBT_TYPE_PLACE) {
        push(lua, kept_at<ebt_cell>(bytes));
    } else if (type == EBT_TYPE_POINT) {
        push(lua, kept_at<ebt_point>(bytes));
    } else if (type == EBT_TYPE_NPC) {
        push_npc(lua, kept_at<ebt_npc>(bytes));
    } else {
        lua_pushboolean(lua, *bytes);
    }
}

// Only LuaJIT tells 0 from -0 in a whole number, so adding 0 keeps the engines' bytes the same.
void keep_top(lua_State* lua, uint32_t type, uint8_t* bytes) {
    const int top = lua_gettop(lua);
    if (type == EBT_TYPE_NUMBER) {
        keep_at(bytes, lua_tonumber(lua, top) + 0.0);
    } else if (type == EBT_TYPE_NAME) {
        size_t length = 0;
        const char* text = lua_tolstring(lua, top, &length);
        KeptName name{};
        name.length = static_cast<uint8_t>(std::min(length, name.letters.size()));
        std::copy_n(text, name.length, name.letters.begin());
        keep_at(bytes, name);
    } else if (type == EBT_TYPE_PLACE) {
        keep_at(bytes, read_value(lua, top, type).as.place);
    } else if (type == EBT_TYPE_POINT) {
        const ebt_point point = *read_value(lua, top, type).as.point;
        keep_at(bytes, ebt_point{point.x + 0.0F, point.y + 0.0F, point.z + 0.0F});
    } else if (type == EBT_TYPE_NPC) {
        keep_at(bytes, id_at(lua, top));
    } else {
        *bytes = lua_toboolean(lua, top) != 0 ? 1 : 0;
    }
}

// (type) -> bytes
int size_of_field(lua_State* lua) {
    push_number(lua, field_size(id_at(lua, 1)));
    return 1;
}

} // namespace

uint32_t size_of(std::span<const MemoryField> fields) {
    uint32_t size = 0;
    for (const MemoryField& field : fields) {
        size += field_size(field.type);
    }
    return size;
}

uint32_t version_of(std::span<const MemoryField> fields) {
    uint32_t version = 0;
    for (const MemoryField& field : fields) {
        version = stirred(version + field.type, field.name);
    }
    return version;
}

void push_memory(lua_State* lua, std::span<const MemoryField> fields, const void* memory) {
    const auto* bytes = static_cast<const uint8_t*>(memory);
    lua_createtable(lua, 0, static_cast<int>(fields.size()));
    for (const MemoryField& field : fields) {
        if (*bytes != 0) {
            push_kept(lua, field.type, bytes + 1);
            lua_setfield(lua, -2, field.name.c_str());
        }
        bytes += field_size(field.type);
    }
}

void store_memory(lua_State* lua, std::span<const MemoryField> fields, void* memory) {
    auto* bytes = static_cast<uint8_t*>(memory);
    const int table = lua_gettop(lua);
    for (const MemoryField& field : fields) {
        std::fill_n(bytes, field_size(field.type), 0);
        lua_getfield(lua, table, field.name.c_str());
        if (!lua_isnil(lua, -1)) {
            *bytes = 1;
            keep_top(lua, field.type, bytes + 1);
        }
        lua_settop(lua, table);
        bytes += field_size(field.type);
    }
}

void add_action_memory(lua_State* lua) {
    set_function(lua, "size_of_field", size_of_field, nullptr);
    set_number(lua, "longest_kept_name", sizeof(KeptName::letters));
}

} // namespace ebertan::lua
