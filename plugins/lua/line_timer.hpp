#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

struct lua_State;
struct lua_Debug;

namespace ebertan::lua {

using Nanoseconds = std::chrono::duration<double, std::nano>;

// By the path of a file and a line of it. The time of a very quick line can come out below zero.
using LineTimes = std::map<std::pair<std::string, uint32_t>, Nanoseconds>;

// Times the lines of one interpreter's script.
//
// The engine calls it at each line and each return. The time until the next call goes to the innermost line of
// the script's that is on the stack, so a line also pays for what the runtime and the host do for it. Being
// called takes longer than most lines do, so that time is measured on an empty loop, and taken off.
class LineTimer {
public:
    // `table` is the index on the stack of what runtime/timing.lua gives. It stays there.
    LineTimer(lua_State* lua, int table);
    LineTimer(const LineTimer&) = delete;
    LineTimer& operator=(const LineTimer&) = delete;

    // While it is attached, the engine is slow, and compiles nothing to machine code.
    void attach();
    void detach();

    // Around each run of the script.
    void begin();
    void end();

    // Adds each line that has run.
    void add_to(LineTimes& times) const;

private:
    using Clock = std::chrono::steady_clock;

    // Of the code that our compiler has written.
    struct Line {
        uint32_t in_file = 0;
        uint64_t steps = 0;
        Nanoseconds time{};
    };

    struct Unit {
        std::string chunk_name;
        std::string path;
        std::vector<Line> lines;
    };

    static void hook(lua_State* lua, lua_Debug* event);
    Line* innermost_line(int level);
    void measure_overhead();

    lua_State* lua_;
    int table_;
    std::vector<Unit> units_;
    bool is_attached_ = false;
    LineTimer* outer_ = nullptr; // of another world, whose script has called the game
    Line* current_ = nullptr;
    Line* outside_ = nullptr; // takes the time in which no line of the script's is running
    Clock::time_point since_;
    Nanoseconds overhead_{}; // of one step
};

} // namespace ebertan::lua
