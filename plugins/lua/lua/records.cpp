#include "lua/records.hpp"

#include "lua/field.hpp"
#include "native.hpp"

#include <algorithm>
#include <cstring>
#include <new>
#include <utility>

namespace ebertan::lua {
namespace {

// A mirror cannot tell how often a field is read. So the field is dropped after some changes, and if it is
// missed at once, it stays for more of them. One that differs from NPC to NPC, but is seldom read, then costs
// little.
constexpr uint32_t changes_if_missed = 32;
constexpr uint32_t changes_otherwise = 1;
constexpr uint64_t turns_to_be_missed = 2;

struct Record;

struct Member {
    Record* record;
    const char* const* base; // where the address of the thinker's record is kept
    int key;                 // in the registry
    const void* identity;    // of the key, as a Lua string
    Member* next;            // of its record
    Member* next_mirrored;
    uint32_t mirrored_bits;
    uint32_t changes_left; // 0 while it is not mirrored
    uint32_t most_bits;    // 1 where all values but 0 are alike
    uint64_t dropped_in;   // the turn
    Field field;

    [[nodiscard]] const char* address() const { return *base + field.offset(); }

    [[nodiscard]] uint32_t bits() const {
        uint32_t read = 0;
        std::memcpy(&read, address(), sizeof(read));
        return std::min(read, most_bits);
    }
};

// What the records of one interpreter share.
struct Records {
    Cursor* cursor;
    std::array<const char*, 4> bases; // in the order of `sources`
    Member* mirrored;
};

// Kept beside the state, which is quicker to reach than an upvalue.
Records*& records_of(lua_State* lua) {
    return *static_cast<Records**>(lua_getextraspace(lua));
}

constexpr std::array<const char*, 5> sources{"senses", "intent", "variables", "maxima", nullptr};

struct Record {
    const char* const* base;
    int mirror;    // in the registry
    int member_of; // likewise: gives a key's member, or raises an error
    Member* members;
};

// Lua owns the result, and leaves it on the stack.
template <class Object>
Object& push_object(lua_State* lua, const Object& object) {
    return *new (lua_newuserdatauv(lua, sizeof(Object), 0)) Object(object);
}

int keep(lua_State* lua, int index) {
    lua_pushvalue(lua, index);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

Member& find_member(lua_State* lua, const Record& record, int key) {
    const void* identity = lua_topointer(lua, key);
    for (Member* member = record.members; member != nullptr; member = member->next) {
        if (member->identity == identity) {
            return *member;
        }
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, record.member_of);
    lua_pushvalue(lua, key);
    lua_call(lua, 1, 1);
    return *static_cast<Member*>(lua_touserdata(lua, -1));
}

void update_mirror(lua_State* lua, Member& member) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, member.record->mirror);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, member.key);
    if (member.changes_left == 0) {
        lua_pushnil(lua);
    } else {
        member.field.push(lua, member.address());
    }
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
    member.mirrored_bits = member.bits();
}

// (mirror, key): the mirror's __index.
int read_member(lua_State* lua) {
    const Record& record = upvalue<Record>(lua);
    Member& member = find_member(lua, record, 2);
    const Field::Kind kind = member.field.kind();
    if (kind == Field::Kind::Tally && records_of(lua)->cursor->senses->sees_more != 0) {
        member.field.push_computed(lua);
        return 1;
    }
    member.field.push(lua, member.address());
    if (kind == Field::Kind::Cell || kind == Field::Kind::Point || kind == Field::Kind::Computed ||
        lua_isnil(lua, -1)) {
        return 1;
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
    if (kind != Field::Kind::Constant) {
        if (member.changes_left == 0) {
            member.next_mirrored = std::exchange(records_of(lua)->mirrored, &member);
        }
        const bool is_missed = records_of(lua)->cursor->turn() - member.dropped_in < turns_to_be_missed;
        member.changes_left = is_missed ? changes_if_missed : changes_otherwise;
        member.mirrored_bits = member.bits();
    }
    return 1;
}

void write(lua_State* lua, Member& member, int value) {
    if (member.field.store(lua, value, *records_of(lua)->cursor)) {
        notice_intent(lua);
    } else if (member.changes_left != 0 && member.bits() != member.mirrored_bits) {
        update_mirror(lua, member);
    }
}

// (intent, key, value): the intent's __newindex.
int write_member(lua_State* lua) {
    write(lua, find_member(lua, *static_cast<Record*>(lua_touserdata(lua, 1)), 2), 3);
    return 0;
}

// (value)
int set_member(lua_State* lua) {
    write(lua, upvalue<Member>(lua), 1);
    return 0;
}

// (member) -> a function that sets it
int new_setter(lua_State* lua) {
    lua_pushcclosure(lua, set_member, 1);
    return 1;
}

void drop(lua_State* lua, Records& records, Member** link) {
    Member& member = **link;
    *link = member.next_mirrored;
    member.changes_left = 0;
    member.dropped_in = records.cursor->turn();
    update_mirror(lua, member);
}

// What it lists is not all that it sees, so a tally must be counted at each read.
void drop_tallies(lua_State* lua, Records& records) {
    for (Member** link = &records.mirrored; *link != nullptr;) {
        if ((*link)->field.kind() == Field::Kind::Tally) {
            drop(lua, records, link);
        } else {
            link = &(*link)->next_mirrored;
        }
    }
}

void update_mirrors(lua_State* lua, Records& records) {
    if (records.cursor->senses->sees_more != 0) {
        drop_tallies(lua, records);
    }
    for (Member** link = &records.mirrored; *link != nullptr;) {
        Member& member = **link;
        if (member.bits() != member.mirrored_bits) {
            if (member.changes_left == 1) {
                drop(lua, records, link);
                continue;
            }
            --member.changes_left;
            update_mirror(lua, member);
        }
        link = &member.next_mirrored;
    }
}

// () -> the next NPC's slot, counted from 1; or nothing.
int next_npc(lua_State* lua) {
    Records& records = *records_of(lua);
    Cursor& cursor = *records.cursor;
    if (!cursor.advance()) {
        return 0;
    }
    records.bases = {reinterpret_cast<const char*>(cursor.senses), reinterpret_cast<const char*>(cursor.intent),
                     reinterpret_cast<const char*>(cursor.senses->variables),
                     reinterpret_cast<const char*>(cursor.senses->maxima)};
    update_mirrors(lua, records);
    lua_pushinteger(lua, static_cast<lua_Integer>(cursor.senses->slot) + 1);
    return 1;
}

// (the NPCs' tables, by slot; a key), as in luajit/records.lua
int preload(lua_State* lua) {
    const Cursor& cursor = *records_of(lua)->cursor;
    for (const uint32_t slot : std::span(cursor.slots).first(cursor.turn_count)) {
        if (lua_rawgeti(lua, 1, static_cast<lua_Integer>(slot) + 1) == LUA_TTABLE) {
            lua_pushvalue(lua, 2);
            lua_rawget(lua, -2);
        }
        lua_settop(lua, 2);
    }
    return 0;
}

// (source, mirror, member_of) -> record, read, write
int new_record(lua_State* lua) {
    const int source = luaL_checkoption(lua, 1, nullptr, sources.data());
    push_object(lua, Record{&records_of(lua)->bases[source], keep(lua, 2), keep(lua, 3), nullptr});
    keep(lua, -1);
    lua_pushvalue(lua, -1);
    lua_pushcclosure(lua, read_member, 1);
    lua_pushcfunction(lua, write_member);
    return 3;
}

// (record, key, description) -> member
int new_member(lua_State* lua) {
    Record& record = *static_cast<Record*>(lua_touserdata(lua, 1));
    Member& member = push_object(lua, Member{.record = &record,
                                             .base = record.base,
                                             .key = keep(lua, 2),
                                             .identity = lua_topointer(lua, 2),
                                             .next = record.members,
                                             .field = Field(lua, 3)});
    member.most_bits = member.field.kind() == Field::Kind::Presence ? 1 : UINT32_MAX;
    keep(lua, -1);
    record.members = &member;
    return 1;
}

} // namespace

void notice_intent(lua_State* lua) {
    update_mirrors(lua, *records_of(lua));
}

void add_records(lua_State* lua, Cursor& cursor) {
    records_of(lua) = &push_object(lua, Records{.cursor = &cursor});
    luaL_ref(lua, LUA_REGISTRYINDEX);
    static constexpr std::array<luaL_Reg, 6> functions{{{"new_record", new_record},
                                                        {"new_member", new_member},
                                                        {"next_npc", next_npc},
                                                        {"new_setter", new_setter},
                                                        {"preload", preload},
                                                        {}}};
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace ebertan::lua
