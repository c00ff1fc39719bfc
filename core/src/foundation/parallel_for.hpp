#pragma once

#include <atomic>
#include <cstdint>
#include <exception>

namespace ebertan::core {

// The threads that a game lends.
class ParallelFor {
public:
    using Job = void (*)(void* job_data, uint32_t index);
    using Lender = void (*)(void* data, uint32_t count, Job job, void* job_data);

    ParallelFor() = default;
    ParallelFor(Lender lender, void* data) : lender_(lender), data_(data) {}

    // Calls `work(index)` for each index below `count`. An exception is carried around the game's code.
    template <class Work>
    void operator()(uint32_t count, Work work) const {
        if (lender_ == nullptr || count <= 1) {
            for (uint32_t index = 0; index < count; ++index) {
                work(index);
            }
            return;
        }
        Shared<Work> shared{work};
        lender_(data_, count, Shared<Work>::run, &shared);
        if (shared.failure) {
            std::rethrow_exception(shared.failure);
        }
    }

private:
    template <class Work>
    struct Shared {
        Work& work;
        std::atomic<bool> failed = false;
        std::exception_ptr failure = nullptr;

        static void run(void* data, uint32_t index) noexcept {
            auto& shared = *static_cast<Shared*>(data);
            try {
                shared.work(index);
            } catch (...) {
                if (!shared.failed.exchange(true)) {
                    shared.failure = std::current_exception();
                }
            }
        }
    };

    Lender lender_ = nullptr;
    void* data_ = nullptr;
};

} // namespace ebertan::core
