#pragma once

#include "variant.hpp"

#include <atomic>
#include <list>

#include <ebertan/ebertan.h>

namespace ebertan::godot {

// Spreads a world's jobs over Godot's WorkerThreadPool, and the ticking thread. The game may have filled the
// pool with long tasks, so a tick never waits for a helper that has not started.
class Threads {
public:
    Threads() = default;
    Threads(const Threads&) = delete;
    Threads& operator=(const Threads&) = delete;
    ~Threads();

    // With a count of 0, one for each core.
    void lend_to(ebt_world_options& options, uint32_t count);

private:
    using Job = void (*)(void* data, uint32_t index);

    // It lasts until its last helper has come, perhaps to find nothing left.
    struct Batch {
        void take_jobs();

        uint32_t count = 0;
        Job job = nullptr;
        void* job_data = nullptr;
        std::atomic<uint64_t> next = 0;
        std::atomic<uint32_t> done = 0;
        int64_t group = 0;
    };

    void run(uint32_t count, Job job, void* job_data);
    void drop_oldest();

    GDExtensionObjectPtr pool_ = nullptr;
    uint32_t count_ = 1;
    std::list<Batch> batches_;
};

} // namespace ebertan::godot
