#include "behaviours/behaviour.hpp"

#include <chrono>
#include <cstring>

namespace ebertan::core {
namespace {

// A lane fills before the next is opened, so that a small world needs one script interpreter and not many.
constexpr uint32_t npcs_before_next_lane = 1024;

class Stopwatch {
public:
    explicit Stopwatch(uint64_t& total) : total_(total) {}
    ~Stopwatch() { total_ += static_cast<uint64_t>(std::chrono::nanoseconds(Clock::now() - start_).count()); }
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;

private:
    using Clock = std::chrono::steady_clock;

    uint64_t& total_;
    Clock::time_point start_ = Clock::now();
};

} // namespace

Behaviour::Behaviour(Identity identity, const ebt_behaviour& descriptor, const ebt_host& host)
    : identity_(std::move(identity)), descriptor_(descriptor), host_(host),
      states_(descriptor.states, descriptor.states + descriptor.state_count), instance_(descriptor) {
    for (uint32_t state = 0; descriptor.animations != nullptr && state < descriptor.state_count; ++state) {
        animations_.emplace_back(descriptor.animations[state] == nullptr ? "" : descriptor.animations[state]);
    }
}

ebt_behaviour_cost Behaviour::cost() const {
    ebt_behaviour_cost cost{
        .npc_count = npc_count_,
        .name = identity_.name.c_str(),
        .library = identity_.library.c_str(),
        .engine = identity_.engine.empty() ? nullptr : identity_.engine.c_str(),
        .nanoseconds = prepare_nanoseconds_,
        .bytes = uint64_t{npc_count_} * descriptor_.memory_size,
        .state_count = descriptor_.state_count,
    };
    for (const Lane& lane : lanes_) {
        for (const ThinkCost& part : lane.costs) {
            cost.thinks += part.thinks;
            cost.nanoseconds += part.nanoseconds;
        }
    }
    if (descriptor_.bytes_held != nullptr) {
        guarded_call("bytes_held", [&] { cost.bytes += descriptor_.bytes_held(instance_.get()); });
    }
    return cost;
}

ebt_state_cost Behaviour::cost(uint32_t state) const {
    ebt_state_cost cost{.name = states_[state].text.c_str()};
    for (const Lane& lane : lanes_) {
        cost.thinks += lane.costs[state].thinks;
        cost.nanoseconds += lane.costs[state].nanoseconds;
    }
    return cost;
}

Behaviour::Seat Behaviour::seat(NpcIndex npc) {
    const uint32_t index = npc_count_++ / npcs_before_next_lane % lane_count;
    if (index == lanes_.size()) {
        lanes_.emplace_back().index = index;
        lanes_.back().costs.resize(states_.size() + 1);
    }
    Lane& lane = lanes_[index];
    lane.members.push_back(npc);
    lane.memory.resize((lane.members.size() * descriptor_.memory_size + sizeof(Lane::Block) - 1) /
                       sizeof(Lane::Block));
    return {&lane, static_cast<uint32_t>(lane.members.size() - 1)};
}

Failure Behaviour::configure(const ebt_value* parameters, const void*& settings) {
    if (descriptor_.configure == nullptr) {
        return std::nullopt;
    }
    return guarded_call("configure",
                        [&] { return descriptor_.configure(instance_.get(), parameters, &settings); });
}

Failure Behaviour::prepare(uint32_t tick) {
    if (descriptor_.prepare == nullptr) {
        return std::nullopt;
    }
    const Stopwatch stopwatch(prepare_nanoseconds_);
    return guarded_call("prepare", [&] { return descriptor_.prepare(instance_.get(), tick); });
}

void Behaviour::remove(Seat seat) {
    if (descriptor_.remove != nullptr) {
        guarded_call("remove", [&] { descriptor_.remove(instance_.get(), seat.lane->index, seat.slot); });
    }
    if (descriptor_.memory_size > 0) {
        std::memset(EBT_AT(void, seat.lane->memory.data(), descriptor_.memory_size, seat.slot), 0,
                    descriptor_.memory_size);
    }
}

Failure Behaviour::add(Lane& lane, ebt_batch batch) {
    if (descriptor_.add == nullptr) {
        return std::nullopt;
    }
    complete(batch, lane);
    return guarded_call("add", [&] { return descriptor_.add(instance_.get(), &batch); });
}

Failure Behaviour::think(Lane& lane, ebt_batch batch, std::optional<uint32_t> common_state) {
    complete(batch, lane);
    ThinkCost& cost = lane.costs[common_state.value_or(descriptor_.state_count)];
    cost.thinks += batch.count;
    const Stopwatch stopwatch(cost.nanoseconds);
    return guarded_call("think", [&] { return descriptor_.think(instance_.get(), &batch); });
}

void Behaviour::complete(ebt_batch& batch, Lane& lane) const {
    batch.size = sizeof(batch);
    batch.lane = lane.index;
    batch.host = &host_;
    batch.memory = lane.memory.data();
    batch.senses_stride = sizeof(ebt_senses);
    batch.intent_stride = sizeof(ebt_intent);
    batch.memory_stride = descriptor_.memory_size;
}

} // namespace ebertan::core
