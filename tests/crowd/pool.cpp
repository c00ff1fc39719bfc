#include "pool.hpp"

#include <algorithm>
#include <numeric>
#include <thread>

namespace ebertan::test {
namespace {

thread_local std::set<std::string>* traced_here = nullptr;

} // namespace

ebt_world_options Pool::options() {
    auto options = defaults<ebt_world_options>();
    options.parallel_for = lend;
    options.parallel_data = this;
    options.trace = trace;
    return options;
}

// The threads share no counter and no lock, which would order their jobs and so hide races.
void Pool::lend(void* pool, uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
    Pool& self = *static_cast<Pool*>(pool);
    std::vector<uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), self.random_);

    std::vector<std::set<std::string>> traced(std::min(self.threads_, count));
    std::vector<std::thread> threads;
    threads.reserve(traced.size());
    for (size_t thread = 0; thread < traced.size(); ++thread) {
        threads.emplace_back([&, thread] {
            traced_here = &traced[thread];
            for (size_t turn = thread; turn < count; turn += traced.size()) {
                job(job_data, order[turn]);
            }
        });
    }
    for (size_t thread = 0; thread < traced.size(); ++thread) {
        threads[thread].join();
        self.shared_work_.merge(traced[thread]);
    }
}

void Pool::trace(void* /*pool*/, const char* name) {
    if (name != nullptr && traced_here != nullptr) {
        traced_here->insert(name);
    }
}

} // namespace ebertan::test
