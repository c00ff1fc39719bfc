#pragma once

#include <ebertan/ebertan.h>

#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

namespace ebertan::cli {

// Notes when a world begins and ends each part of its tick, and on which thread.
class SpanLog {
public:
    struct Span {
        const char* name;               // the world's
        size_t thread;                  // 0 ticks the world, and the others are numbered as they first help
        std::chrono::nanoseconds start; // since this object was made
        std::chrono::nanoseconds end;
    };

    // This object must outlive the world that is made from `options`.
    void lend_to(ebt_world_options& options);

    // Until then it notes nothing.
    void start_tick();

    // The tick's own span, and then the others in the order of their beginnings. Valid until the next tick.
    const std::vector<Span>& finish_tick();

private:
    struct Thread {
        std::thread::id id;
        std::vector<size_t> open_spans;
    };

    void mark(const char* name) noexcept;
    size_t number_of_this_thread();

    std::chrono::steady_clock::time_point origin_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    bool is_noting_ = false;
    bool lacked_memory_ = false;
    std::vector<Thread> threads_;
    std::vector<Span> spans_;
};

} // namespace ebertan::cli
