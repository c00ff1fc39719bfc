#include "live/world_thread.hpp"

#include "output/messages.hpp"

#include <utility>

namespace ebertan::studio {

WorldThread::~WorldThread() {
    {
        const std::lock_guard lock(mutex_);
        is_stopping_ = true;
    }
    asked_.notify_one();
    thread_.join();
}

void WorldThread::call(const std::function<void(Owned&)>& work) {
    const auto job = std::make_shared<Job>(Job{work});
    std::unique_lock lock(mutex_);
    jobs_.push_back(job);
    asked_.notify_one();
    published_.wait(lock, [&] { return job->is_done; });
    if (job->refusal) {
        throw std::runtime_error(*job->refusal);
    }
}

void WorldThread::post(std::function<void(Owned&)> work) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::make_shared<Job>(Job{std::move(work)}));
    asked_.notify_one();
}

void WorldThread::wait_for_change(uint64_t serial, std::chrono::milliseconds longest) {
    std::unique_lock lock(mutex_);
    published_.wait_for(lock, longest, [&] { return serial_ != serial; });
}

void WorldThread::wait_for_seeks(uint64_t count) {
    std::unique_lock lock(mutex_);
    published_.wait(lock, [&] { return seeks_ended_ >= count; });
}

void WorldThread::Job::run(Owned& owned) {
    try {
        work(owned);
    } catch (const std::exception& failure) {
        refusal = cli::message_of(failure);
    }
}

void WorldThread::run() {
    Owned owned;
    while (const auto jobs = wait_for_jobs(owned ? owned->due() : std::nullopt)) {
        for (const auto& job : *jobs) {
            job->run(owned);
        }
        publish(owned, *jobs);
        if (owned) {
            owned->proceed();
            publish(owned, {});
        }
    }
}

std::optional<WorldThread::Jobs> WorldThread::wait_for_jobs(std::optional<Playback::Clock::time_point> until) {
    std::unique_lock lock(mutex_);
    const auto is_asked = [this] { return is_stopping_ || !jobs_.empty(); };
    if (!until) {
        asked_.wait(lock, is_asked);
    } else if (*until > Playback::Clock::now()) {
        asked_.wait_until(lock, *until, is_asked);
    }
    return is_stopping_ ? std::nullopt : std::optional(std::exchange(jobs_, {}));
}

void WorldThread::publish(const Owned& owned, const Jobs& done) {
    const uint64_t serial = owned ? owned->serial() : 0;
    const uint64_t seeks_ended = owned ? owned->seeks_ended() : 0;
    const std::lock_guard lock(mutex_);
    if (!done.empty() || serial != serial_ || seeks_ended != seeks_ended_) {
        published_.notify_all();
    }
    for (const auto& job : done) {
        job->is_done = true;
    }
    serial_ = serial;
    seeks_ended_ = seeks_ended;
}

} // namespace ebertan::studio
