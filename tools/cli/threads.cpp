#include "threads.hpp"

#ifndef EBERTAN_NO_TBB
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#endif

namespace ebertan::cli {

#ifdef EBERTAN_NO_TBB

// A world that is lent nothing does its jobs in turn, to the same result.
struct Threads::Pool {};

Threads::Threads(uint32_t /*count*/) {}

void Threads::lend_to(ebt_world_options& /*options*/) {}

#else

struct Threads::Pool {
    explicit Pool(uint32_t count)
        : limit(tbb::global_control::max_allowed_parallelism, count), arena(static_cast<int>(count)) {}

    // A task for each thread, not for each job, and each takes the next job when it is free. So uneven jobs
    // even out, and a worker that wakes late is not waited for.
    void run(uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
        std::atomic<uint64_t> next = 0;
        const auto take_jobs = [&](uint32_t /*task*/) {
            for (uint64_t index = next++; index < count; index = next++) {
                job(job_data, static_cast<uint32_t>(index));
            }
        };
        const uint32_t tasks = std::min(count, static_cast<uint32_t>(arena.max_concurrency()));
        arena.execute([&] { tbb::parallel_for(uint32_t{0}, tasks, take_jobs, tbb::simple_partitioner()); });
    }

    tbb::global_control limit; // without it, oneTBB starts no more threads than there are cores
    tbb::task_arena arena;
};

Threads::Threads(uint32_t count) : pool_(count > 1 ? std::make_unique<Pool>(count) : nullptr) {}

void Threads::lend_to(ebt_world_options& options) {
    if (!pool_) {
        return;
    }
    options.parallel_data = pool_.get();
    options.parallel_for = [](void* pool, uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
        static_cast<Pool*>(pool)->run(count, job, job_data);
    };
}

#endif

Threads::~Threads() = default;

} // namespace ebertan::cli
