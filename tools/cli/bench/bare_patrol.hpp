#pragma once

#include "bench/baselines.hpp"

#include <span>

namespace ebertan::cli {

// The patrol machine as a true switch over plain arrays: the least that its decision can cost. It drives a
// world as the behaviour BarePatrol, so the hash checks it as it does any other. But only the switch is timed,
// and all that it needs of the host is put into the arrays before.
class BarePatrol {
public:
    BarePatrol();
    BarePatrol(const BarePatrol&) = delete;
    BarePatrol& operator=(const BarePatrol&) = delete;
    ~BarePatrol() = default;

    // For one world on one thread, which this must outlive.
    [[nodiscard]] const ebt_library* library() const { return &library_; }

    // The time in the switch so far.
    [[nodiscard]] uint64_t nanoseconds() const { return nanoseconds_; }

private:
    static constexpr size_t capacity = 256;
    template <class Value>
    using Column = std::array<Value, capacity>;

    static ebt_status create(void* data, const ebt_host* host, void** instance);
    static ebt_status think(void* instance, const ebt_batch* batch);

    void gather(const ebt_host* host, std::span<const ebt_senses> senses, std::span<const ebt_intent> intents);
    void decide(size_t npc);
    void scatter(std::span<ebt_intent> intents) const;

    ebt_behaviour behaviour_;
    const ebt_behaviour* behaviours_ = &behaviour_;
    ebt_library library_;
    ebt_variable resources_id_ = 0;
    ebt_action shoot_ = 0;
    ebt_action refill_ = 0;
    uint64_t nanoseconds_ = 0;

    // What it reads.
    Column<float> resources_{};
    Column<uint32_t> enemies_{};
    Column<ebt_npc> nearest_enemy_{};
    Column<ebt_npc> living_target_{};
    Column<uint32_t> movement_{};
    Column<double> roll_{};
    Column<ebt_cell> stroll_{}; // where it would wander to
    Column<bool> can_stroll_{};

    // What it decides.
    Column<uint32_t> state_{};
    Column<uint32_t> move_{};
    Column<uint32_t> pace_{};
    Column<ebt_cell> goal_{};
    Column<float> distance_{};
    Column<ebt_npc> target_{};
    Column<ebt_action> action_{};
};

} // namespace ebertan::cli
