#include "threads.hpp"

#include <algorithm>

namespace ebertan::godot {
namespace {

// With so many still waiting for helpers, the pool is busy, and it is no use asking for more.
constexpr size_t most_batches = 16;

} // namespace

// Jobs differ in length, so each thread takes the next when it is free.
void Threads::Batch::take_jobs() {
    for (uint64_t index = next++; index < count; index = next++) {
        job(job_data, static_cast<uint32_t>(index));
        if (++done == count) {
            done.notify_one();
        }
    }
}

Threads::~Threads() { // NOLINT(bugprone-exception-escape): a call throws only if there is no such method
    while (!batches_.empty()) {
        drop_oldest();
    }
}

void Threads::lend_to(ebt_world_options& options, uint32_t count) {
    pool_ = engine.global_get_singleton(RawText::name("WorkerThreadPool").get());
    count_ = count != 0 ? count
                        : static_cast<uint32_t>(Variant::singleton("OS").call("get_processor_count").whole());
    if (count_ > 1) {
        options.parallel_data = this;
        options.parallel_for = [](void* threads, uint32_t jobs, Job job, void* job_data) {
            static_cast<Threads*>(threads)->run(jobs, job, job_data);
        };
    }
}

void Threads::run(uint32_t count, Job job, void* job_data) {
    while (!batches_.empty() &&
           Variant::object(pool_).call("is_group_task_completed", batches_.front().group).truth()) {
        drop_oldest();
    }
    if (count < 2 || batches_.size() == most_batches) {
        Batch{count, job, job_data}.take_jobs();
        return;
    }
    Batch& batch = batches_.emplace_back();
    batch.count = count;
    batch.job = job;
    batch.job_data = job_data;
    const auto helpers = static_cast<int32_t>(std::min(count, count_) - 1);
    const auto help = [](void* shared, uint32_t /*helper*/) { static_cast<Batch*>(shared)->take_jobs(); };
    batch.group = engine.worker_thread_pool_add_native_group_task(pool_, help, &batch, helpers, helpers, 1,
                                                                  RawText::string("Ebertan").get());
    batch.take_jobs();
    for (uint32_t done = batch.done; done != count; done = batch.done) {
        batch.done.wait(done);
    }
}

void Threads::drop_oldest() {
    Variant::object(pool_).call("wait_for_group_task_completion", batches_.front().group);
    batches_.pop_front();
}

} // namespace ebertan::godot
