#pragma once

#include <chrono>
#include <cstdint>

namespace ebertan::cli {

// A bar on standard error. It shows only on a terminal, once the work has proved long, and leaves no trace.
class Progress {
public:
    explicit Progress(uint64_t steps);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void step();

    // Clears the line of any bar, to make way for a message.
    static void erase();

private:
    uint64_t steps_;
    uint64_t done_ = 0;
    std::chrono::steady_clock::time_point next_drawing_;
};

} // namespace ebertan::cli
