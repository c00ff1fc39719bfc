#pragma once

#include <ebertan/ebertan.hpp>

#include <random>
#include <set>

namespace ebertan::test {

// Lends a world real threads, which take its jobs in a shuffled order.
class Pool {
public:
    explicit Pool(uint32_t threads) : threads_(threads), random_(threads) {}

    // For one world, which this must outlive.
    ebt_world_options options();

    // The traced names of the jobs that have run beside others.
    [[nodiscard]] const std::set<std::string>& shared_work() const { return shared_work_; }

private:
    static void lend(void* pool, uint32_t count, void (*job)(void*, uint32_t), void* job_data);
    static void trace(void* pool, const char* name);

    uint32_t threads_;
    std::mt19937 random_;
    std::set<std::string> shared_work_;
};

} // namespace ebertan::test
