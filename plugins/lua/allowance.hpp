#pragma once

#include "cursor.hpp"

#include <optional>
#include <utility>

struct lua_Debug;
struct lua_State;

namespace ebertan::lua {

// An interpreter's allocator, which holds its script to the scenario's limit on memory.
//
// The engine's bytes differ from run to run, so they only tell when runtime/sharing/census.lua must weigh the
// script by a measure that does not. That measure is never the greater, so no census is missed.
//
// A think that runs far past the limit cannot wait for a census. An allocation that is refused gives an error
// with no line, and garbage must not count. So one that passes four times the limit is granted, and sets a
// hook. At the next instruction that collects the garbage, and stops the script if it still holds too much.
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

    // The most that the script may weigh at this tick; or none, if it cannot weigh more. A census takes time,
    // so the nearer that is to the limit, the fewer the ticks that ask for it.
    std::optional<uint64_t> bearable_at(uint32_t tick);

    // For the runtime's own work, whose memory is not the script's. It must not throw.
    template <class Work>
    void unlimited(Work work) {
        lua_State* lua = std::exchange(lua_, nullptr);
        work();
        lua_ = lua;
    }

    // Whether the system has had no memory to give, since this was last called. That is no fault of a script's.
    bool ran_out();

    [[nodiscard]] bool is_far_from_limit() const { return held_ < runtime_ + limit_ / 4; }

    [[nodiscard]] size_t held() const { return held_; }

private:
    static Allowance& of(lua_State* lua);
    bool grant(size_t growth);
    void collect_if_over();
    void collect(uint64_t wanted);
    void audit();

    const Cursor& cursor_;
    lua_State* lua_ = nullptr; // null while there is no limit
    size_t held_ = 0;
    uint64_t runtime_ = 0; // what was held before the script ran
    uint64_t limit_ = 0;
    bool audit_is_due_ = false;
    void (*displaced_hook_)(lua_State*, lua_Debug*) = nullptr; // while an audit is due
    int displaced_mask_ = 0;
    bool ran_out_ = false;
    uint64_t turn_ = 0;
    uint64_t allocated_in_turn_ = 0; // garbage or not
};

} // namespace ebertan::lua
