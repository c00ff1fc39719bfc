#include "allowance.hpp"

#include "native.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace ebertan::lua {
namespace {

constexpr const char* excess_key = "ebertan.excess";
constexpr uint64_t mebibyte = uint64_t{1} << 20U;

uint64_t most_kept(uint64_t limit) {
    return 4 * limit;
}

// The margin spares a script that is just within that a collection at every allocation.
uint64_t audit_level(uint64_t limit) {
    return most_kept(limit) + limit / 2;
}

uint64_t refusal_level(uint64_t limit) {
    return 6 * limit + 32 * mebibyte;
}

// In no pattern that the NPCs' intervals could keep missing.
bool is_one_tick_in(uint64_t period, uint32_t tick) {
    uint64_t mixed = tick * uint64_t{0x9e37'79b9'7f4a'7c15};
    mixed = (mixed ^ (mixed >> 32U)) * uint64_t{0xbf58'476d'1ce4'e5b9};
    return period <= 1 || (mixed >> 32U) % period == 0;
}

// Joining long strings is one step of work however long they are, so this is what bounds its time.
uint64_t most_in_one_turn(uint64_t limit) {
    return std::max(4 * limit, 256 * mebibyte);
}

} // namespace

void* Allowance::allocate(void* self, void* block, size_t old_size, size_t new_size) {
    auto& allowance = *static_cast<Allowance*>(self);
    // Without a block, Lua 5.4 passes the kind of object as `old_size`.
    const size_t released = block == nullptr ? 0 : old_size;
    if (new_size > released && !allowance.grant(new_size - released)) {
        return nullptr;
    }
    void* moved = nullptr;
    if (new_size == 0) {
        std::free(block);
    } else if (moved = std::realloc(block, new_size); moved == nullptr) {
        allowance.ran_out_ = true;
        return nullptr;
    }
    allowance.held_ += new_size - released;
    return moved;
}

int Allowance::enforce(lua_State* lua) {
    Allowance& self = of(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, excess_key);
    lua_gc(lua, LUA_GCCOLLECT, 0);
    self.runtime_ = self.held_;
    self.limit_ = self.cursor_.host->script_memory;
    self.lua_ = lua;
    return 0;
}

int Allowance::audit_if_due(lua_State* lua) {
    if (Allowance& self = of(lua); self.audit_is_due_) {
        self.audit();
    }
    return 0;
}

int Allowance::run_out(lua_State* lua) {
    of(lua).ran_out_ = true;
    return luaL_error(lua, "not enough memory");
}

void Allowance::settle() {
    allocated_in_turn_ = 0;
    collect_if_over();
}

std::optional<uint64_t> Allowance::bearable_at(uint32_t tick) {
    static constexpr std::array<uint64_t, 6> eighths_of_the_limit{8, 9, 10, 12, 16, 20};
    constexpr uint64_t bytes_weighed_in_a_tick = mebibyte / 16; // on average, at the limit itself
    if (held_ <= limit_) {
        return std::nullopt;
    }
    uint64_t period = limit_ / bytes_weighed_in_a_tick;
    size_t level = 0;
    for (; level + 1 < eighths_of_the_limit.size() && !is_one_tick_in(period, tick); ++level) {
        period /= 4;
    }
    const uint64_t bearable = limit_ / 8 * eighths_of_the_limit.at(level);
    collect(bearable);
    return held_ > bearable ? std::optional(bearable) : std::nullopt;
}

bool Allowance::ran_out() {
    return std::exchange(ran_out_, false);
}

void Allowance::collect_if_over() {
    if (std::exchange(audit_is_due_, false)) {
        lua_sethook(lua_, displaced_hook_, displaced_mask_, 0);
        hurry_collector(lua_, false);
    }
    if (lua_ != nullptr && held_ > runtime_ + audit_level(limit_)) {
        collect(runtime_ + most_kept(limit_));
    }
}

Allowance& Allowance::of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Allowance*>(self);
}

bool Allowance::grant(size_t growth) {
    if (lua_ == nullptr) {
        return true;
    }
    if (growth > refusal_level(limit_) || held_ + growth > runtime_ + refusal_level(limit_)) {
        return false;
    }
    allocated_in_turn_ =
        std::exchange(turn_, cursor_.turn()) == cursor_.turn() ? allocated_in_turn_ + growth : growth;
    if (!audit_is_due_ &&
        (held_ + growth > runtime_ + audit_level(limit_) || allocated_in_turn_ > most_in_one_turn(limit_))) {
        audit_is_due_ = true;
        displaced_hook_ = lua_gethook(lua_);
        displaced_mask_ = lua_gethookmask(lua_);
        lua_sethook(lua_, [](lua_State* lua, lua_Debug* /*unused*/) { of(lua).audit(); }, LUA_MASKCOUNT, 1);
        hurry_collector(lua_, true);
    }
    return true;
}

// An engine shrinks its stack and its buffers by half at each collection.
void Allowance::collect(uint64_t wanted) {
    lua_State* lua = std::exchange(lua_, nullptr);
    for (size_t before = SIZE_MAX; held_ > wanted && held_ < before - before / 16;) {
        before = held_;
        lua_gc(lua, LUA_GCCOLLECT, 0);
    }
    lua_ = lua;
}

void Allowance::audit() {
    const bool was_over = held_ > runtime_ + audit_level(limit_);
    collect_if_over();
    const bool is_before_first_npc = cursor_.turn_count != 0 && cursor_.senses == nullptr;
    if (!is_before_first_npc &&
        ((was_over && held_ > runtime_ + most_kept(limit_)) || allocated_in_turn_ > most_in_one_turn(limit_))) {
        lua_getfield(lua_, LUA_REGISTRYINDEX, excess_key);
        lua_call(lua_, 0, 0);
    }
}

} // namespace ebertan::lua
