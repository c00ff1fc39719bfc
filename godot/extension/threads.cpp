#include "threads.hpp"

#include <algorithm>
#include <atomic>

namespace ebertan::godot {
namespace {

// Jobs differ in length, so each thread takes the next when it is free.
struct Jobs {
    void take_all() {
        for (uint64_t index = next++; index < count; index = next++) {
            job(job_data, static_cast<uint32_t>(index));
        }
    }

    uint32_t count;
    void (*job)(void*, uint32_t);
    void* job_data;
    std::atomic<uint64_t> next = 0;
};

} // namespace

void Threads::lend_to(ebt_world_options& options, uint32_t count) {
    pool_ = engine.global_get_singleton(RawText::name("WorkerThreadPool").get());
    count_ = count != 0 ? count
                        : static_cast<uint32_t>(Variant::singleton("OS").call("get_processor_count").whole());
    if (count_ > 1) {
        options.parallel_data = this;
        options.parallel_for = [](void* threads, uint32_t jobs, void (*job)(void*, uint32_t), void* job_data) {
            static_cast<const Threads*>(threads)->run(jobs, job, job_data);
        };
    }
}

void Threads::run(uint32_t count, void (*job)(void*, uint32_t), void* job_data) const {
    Jobs jobs{count, job, job_data};
    if (count < 2) {
        jobs.take_all();
        return;
    }
    const auto helpers = static_cast<int32_t>(std::min(count, count_) - 1);
    const auto help = [](void* shared, uint32_t /*helper*/) { static_cast<Jobs*>(shared)->take_all(); };
    const int64_t group = engine.worker_thread_pool_add_native_group_task(pool_, help, &jobs, helpers, helpers,
                                                                          1, RawText::string("Ebertan").get());
    jobs.take_all();
    Variant::object(pool_).call("wait_for_group_task_completion", group);
}

} // namespace ebertan::godot
