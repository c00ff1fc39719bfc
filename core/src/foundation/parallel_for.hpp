#pragma once

#include "foundation/trace.hpp"

#include <algorithm>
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
    ParallelFor(Lender lender, void* data, Trace trace) : lender_(lender), data_(data), trace_(trace) {}

    Trace::Span span(const char* name) const { return {trace_, name}; }

    static uint32_t slice_count(size_t count, uint32_t slice) {
        return static_cast<uint32_t>((count + slice - 1) / slice);
    }

    // Calls `work(first, end)` for each run of `slice` indices below `count`, in a span of this name.
    template <class Work>
    void in_slices(const char* name, size_t count, uint32_t slice, Work work) const {
        (*this)(slice_count(count, slice), [&](uint32_t index) {
            const Trace::Span traced = span(name);
            work(index * slice, static_cast<uint32_t>(std::min<size_t>(count, size_t{index + 1} * slice)));
        });
    }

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
    Trace trace_;
};

} // namespace ebertan::core
