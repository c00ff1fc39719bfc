#pragma once

#include "cursor.hpp"

struct lua_State;

namespace ebertan::lua {

// An interpreter's allocator, which holds its script to the scenario's limit on memory.
//
// An allocation that is refused gives an error with no line, and garbage must not count against a script. So
// one that passes the limit is granted, and sets a hook. At the next instruction that collects the garbage,
// and stops the script if it still holds too much. Only far past the limit is an allocation refused.
class Allowance {
public:
    explicit Allowance(const Cursor& cursor) : cursor_(cursor) {}

    // A lua_Alloc.
    static void* allocate(void* self, void* block, size_t old_size, size_t new_size);

    // A lua_CFunction. What is held now is the runtime's, and its argument raises the error of holding more.
    static int enforce(lua_State* lua);

    // A lua_CFunction, for code that runs no hooks.
    static int audit_if_due(lua_State* lua);

    // Raises the error of C++ code that has run out of memory, whose exception must not cross Lua's frames.
    static int run_out(lua_State* lua);

    // Between runs of the script: drops an audit that is due, and collects what a faulted NPC has left.
    void settle();

    // Whether the system has had no memory to give, since this was last called. That is no fault of a script's.
    bool ran_out();

    [[nodiscard]] size_t held() const { return held_; }

private:
    static Allowance& of(lua_State* lua);
    bool grant(size_t growth);
    void collect_if_over();
    void collect();
    void audit();

    const Cursor& cursor_;
    lua_State* lua_ = nullptr; // null while there is no limit
    size_t held_ = 0;
    uint64_t limit_ = 0;
    bool audit_is_due_ = false;
    bool ran_out_ = false;
    uint64_t turn_ = 0;
    uint64_t allocated_in_turn_ = 0; // garbage or not
};

} // namespace ebertan::lua
