#pragma once

#include <chrono>
#include <cstdint>

namespace ebertan::core {

// Adds a scope's nanoseconds to a total. Nothing in the simulation may read one.
class Stopwatch {
public:
    explicit Stopwatch(uint64_t& total) : total_(total) {}
    ~Stopwatch() { total_ += static_cast<uint64_t>(std::chrono::nanoseconds(Clock::now() - start_).count()); }
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;

private:
    using Clock = std::chrono::steady_clock;

    uint64_t& total_;
    Clock::time_point start_ = Clock::now();
};

} // namespace ebertan::core
