#include "behaviours/behaviour.hpp"

#include "foundation/stopwatch.hpp"
#include <algorithm>
#include <cstring>

namespace ebertan::core {
namespace {

ebt_memento memento_for(ebt_npc npc, Behaviour::Seat seat) {
    return {sizeof(ebt_memento), npc, seat.lane == nullptr ? 0 : seat.lane->index, seat.slot};
}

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
        .file = identity_.file.empty() ? nullptr : identity_.file.c_str(),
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

void Behaviour::add_seat() {
    const uint32_t index = seat_count_ / npcs_before_next_lane % lane_count;
    if (index == lanes_.size()) {
        lanes_.emplace_back().index = index;
        lanes_.back().costs.resize(states_.size() + 1);
        lanes_.back().requests.reserve(Slack::least_spare);
    }
    Lane& lane = lanes_[index];
    lane.members.push_back(nobody);
    lane.memory.resize((lane.members.size() * descriptor_.memory_size + sizeof(Lane::Block) - 1) /
                       sizeof(Lane::Block));
    vacant_.push_back(seat_count_++); // the largest, so it is still a heap
}

uint32_t Behaviour::seat(NpcIndex npc, std::optional<uint32_t> wanted) {
    const auto member = [&](uint32_t number) -> NpcIndex& {
        return seat_numbered(number).lane->members[slot_of(number)];
    };
    while (wanted && *wanted >= seat_count_) {
        add_seat();
    }
    while (!wanted || member(*wanted) != nobody) {
        if (vacant_.empty()) {
            add_seat();
        }
        std::pop_heap(vacant_.begin(), vacant_.end(), std::greater<>());
        wanted = vacant_.back();
        vacant_.pop_back();
    }
    member(*wanted) = npc;
    ++npc_count_;
    return *wanted;
}

void Behaviour::unseat(uint32_t number) {
    seat_numbered(number).lane->members[slot_of(number)] = nobody;
    vacant_.push_back(number);
    std::push_heap(vacant_.begin(), vacant_.end(), std::greater<>());
    --npc_count_;
}

std::span<char> Behaviour::memory(Seat seat) const {
    return {EBT_AT(char, seat.lane->memory.data(), descriptor_.memory_size, seat.slot),
            descriptor_.memory_size};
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
    std::ranges::fill(memory(seat), 0);
}

Failure Behaviour::save(ebt_npc npc, Seat seat, std::string& bytes) {
    struct Writer : ebt_memento {
        std::string* written;
        bool out_of_memory;
    };
    bytes.clear();
    if (descriptor_.save == nullptr) {
        return std::nullopt;
    }
    Writer writer{memento_for(npc, seat), &bytes, false};
    writer.write = [](ebt_memento* memento, const void* more, size_t count) {
        auto& self = *static_cast<Writer*>(memento);
        try {
            self.written->append(static_cast<const char*>(more), count);
        } catch (const std::exception&) {
            self.out_of_memory = true;
        }
    };
    const Failure failure = guarded_call("save", [&] { return descriptor_.save(instance_.get(), &writer); });
    if (writer.out_of_memory) {
        throw std::bad_alloc();
    }
    return failure && writer.failure != nullptr ? writer.failure : failure;
}

Failure Behaviour::restore(ebt_npc npc, Seat seat, std::string_view bytes, uint32_t version) {
    if (bytes.empty() || descriptor_.restore == nullptr) {
        return std::nullopt;
    }
    ebt_memento memento = memento_for(npc, seat);
    memento.bytes = bytes.data();
    memento.byte_count = bytes.size();
    memento.version = version;
    const Failure failure =
        guarded_call("restore", [&] { return descriptor_.restore(instance_.get(), &memento); });
    return failure && memento.failure != nullptr ? memento.failure : failure;
}

bool Behaviour::take_memory(Seat seat, std::string_view bytes, uint32_t version) {
    const std::span<char> own = memory(seat);
    if (bytes.size() == own.size() && (own.empty() || version == descriptor_.memory_version)) {
        std::ranges::copy(bytes, own.begin());
        return true;
    }
    if (descriptor_.migrate == nullptr) {
        return false;
    }
    const std::string as_added(own.begin(), own.end());
    std::vector<Lane::Block> aligned(bytes.size() / sizeof(Lane::Block) + 1);
    std::memcpy(aligned.data(), bytes.data(), bytes.size());
    const Failure failure = guarded_call("migrate", [&] {
        return descriptor_.migrate(instance_.get(), version, aligned.data(),
                                   static_cast<uint32_t>(bytes.size()), own.data());
    });
    if (failure) {
        std::ranges::copy(as_added, own.begin());
    }
    return !failure;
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
