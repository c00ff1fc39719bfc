#include "line_timer.hpp"

#include "native.hpp"

#include <algorithm>

namespace ebertan::lua {
namespace {

// As runtime/timing.lua lays them out.
enum Item : int { Units = 1, EmptyLoop };

std::string text_field(lua_State* lua, const char* key) {
    lua_getfield(lua, -1, key);
    const char* text = lua_tostring(lua, -1);
    lua_pop(lua, 1); // its table still holds it
    return text;
}

// Whose script is running on this thread. A hook is handed nothing of ours.
thread_local LineTimer* running_timer = nullptr;

} // namespace

LineTimer::LineTimer(lua_State* lua, int table) : lua_(lua), table_(table) {
    lua_rawgeti(lua, table, Units);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 2)) {
        Unit& unit = units_.emplace_back(Unit{text_field(lua, "chunk_name"), text_field(lua, "path")});
        lua_getfield(lua, -1, "lines");
        unit.lines.resize(list_length(lua, -1));
        int number = 0;
        for (Line& line : unit.lines) {
            lua_rawgeti(lua, -1, ++number);
            line.in_file = id_at(lua, -1);
            lua_pop(lua, 1);
        }
    }
    lua_pop(lua, 1);
}

void LineTimer::attach() {
    is_attached_ = true;
    allow_machine_code(lua_, false);
    lua_sethook(lua_, hook, LUA_MASKLINE | LUA_MASKRET, 0);
}

void LineTimer::detach() {
    is_attached_ = false;
    lua_sethook(lua_, nullptr, 0, 0);
    allow_machine_code(lua_, true);
}

void LineTimer::begin() {
    if (is_attached_) {
        outer_ = std::exchange(running_timer, this);
        measure_overhead();
    }
}

void LineTimer::end() {
    if (is_attached_) {
        running_timer = outer_;
        current_ = nullptr;
    }
}

void LineTimer::add_to(LineTimes& times) const {
    for (const Unit& unit : units_) {
        for (const Line& line : unit.lines) {
            if (line.steps > 0) {
                times[{unit.path, line.in_file}] += line.time;
            }
        }
    }
}

void LineTimer::hook(lua_State* lua, lua_Debug* event) {
    const Clock::time_point now = Clock::now();
    LineTimer* self = running_timer;
    if (self == nullptr || self->lua_ != lua) {
        return;
    }
    if (Line* line = self->current_) {
        line->time += now - self->since_ - self->overhead_;
        ++line->steps;
    }
    self->current_ = self->innermost_line(event->event == LUA_HOOKLINE ? 0 : 1);
    self->since_ = Clock::now();
}

LineTimer::Line* LineTimer::innermost_line(int level) {
    for (lua_Debug frame; lua_getstack(lua_, level, &frame) != 0; ++level) {
        lua_getinfo(lua_, "Sl", &frame);
        const auto unit = std::ranges::find(units_, std::string_view(frame.source), &Unit::chunk_name);
        if (unit != units_.end() && frame.currentline > 0 &&
            std::cmp_less_equal(frame.currentline, unit->lines.size())) {
            return &unit->lines[frame.currentline - 1];
        }
    }
    return outside_;
}

// The quickest of a few rounds, as the system may interrupt any one.
void LineTimer::measure_overhead() {
    constexpr int rounds = 4;
    overhead_ = {};
    Nanoseconds quickest = Nanoseconds::max();
    for (int round = 0; round < rounds; ++round) {
        Line loop;
        outside_ = &loop;
        lua_rawgeti(lua_, table_, EmptyLoop);
        if (lua_pcall(lua_, 0, 0, 0) != 0) {
            lua_pop(lua_, 1);
        }
        current_ = outside_ = nullptr;
        quickest = std::min(quickest, loop.time / std::max<uint64_t>(loop.steps, 1));
    }
    overhead_ = quickest;
}

} // namespace ebertan::lua
