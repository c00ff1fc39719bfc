#include "threads.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace ebertan::cli {

struct Threads::Pool {
    explicit Pool(uint32_t count)
        : limit(tbb::global_control::max_allowed_parallelism, count), arena(static_cast<int>(count)) {}

    tbb::global_control limit; // without it, oneTBB starts no more threads than there are cores
    tbb::task_arena arena;
};

Threads::Threads(uint32_t count) : pool_(count > 1 ? std::make_unique<Pool>(count) : nullptr) {}

Threads::~Threads() = default;

void Threads::lend_to(ebt_world_options& options) {
    if (!pool_) {
        return;
    }
    options.parallel_data = pool_.get();
    options.parallel_for = [](void* pool, uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
        static_cast<Pool*>(pool)->arena.execute(
            [&] { tbb::parallel_for(uint32_t{0}, count, [&](uint32_t index) { job(job_data, index); }); });
    };
}

} // namespace ebertan::cli
