#pragma once

#include "live/playback.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace ebertan::studio {

// The one thread that touches the world. Between two ticks it does the work that other threads hand it.
class WorldThread {
public:
    using Owned = std::unique_ptr<Playback>; // the first work must make it

    WorldThread() = default;
    ~WorldThread();
    WorldThread(const WorldThread&) = delete;
    WorldThread& operator=(const WorldThread&) = delete;

    // Returns when it is done. If the work throws, so does this.
    void call(const std::function<void(Owned&)>& work);

    // Returns at once. The work must not throw.
    void post(std::function<void(Owned&)> work);

    void wait_for_change(uint64_t serial, std::chrono::milliseconds longest);
    void wait_for_seeks(uint64_t count);

private:
    struct Job {
        std::function<void(Owned&)> work;
        std::optional<std::string> refusal = std::nullopt;
        bool is_done = false;

        void run(Owned& owned);
    };

    using Jobs = std::vector<std::shared_ptr<Job>>;

    void run();

    // Nothing when it is time to stop.
    std::optional<Jobs> wait_for_jobs(std::optional<Playback::Clock::time_point> until);
    void publish(const Owned& owned, const Jobs& done);

    std::mutex mutex_; // for all below
    std::condition_variable asked_;
    std::condition_variable published_;
    Jobs jobs_;
    uint64_t serial_ = 0;
    uint64_t seeks_ended_ = 0;
    bool is_stopping_ = false;
    std::thread thread_{[this] { run(); }};
};

} // namespace ebertan::studio
