// The memory of a lasting action: a table to its script, and plain bytes to the host.
#pragma once

#include <cstdint>
#include <span>
#include <string>

struct lua_State;

namespace ebertan::lua {

// Its bytes are a mark, which is 0 for nil, and then the value.
struct MemoryField {
    std::string name;
    uint32_t type; // EBT_TYPE_*, and no list
};

uint32_t size_of(std::span<const MemoryField> fields);

// Differs with their names and types.
uint32_t version_of(std::span<const MemoryField> fields);

// Any bytes will do, as they may come from a damaged save.
void push_memory(lua_State* lua, std::span<const MemoryField> fields, const void* memory);

// From the table on top of the stack, which runtime/actions.lua has checked.
void store_memory(lua_State* lua, std::span<const MemoryField> fields, void* memory);

} // namespace ebertan::lua
