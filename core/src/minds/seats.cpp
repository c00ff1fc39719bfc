#include "minds/seats.hpp"

#include <algorithm>

namespace ebertan::core {

void Seats::open(uint32_t memory_size) {
    memory_size_ = memory_size;
    if (lanes_.empty()) {
        add_seat();
    }
}

void Seats::add_seat() {
    const uint32_t index = numbered(seat_count_).lane;
    Lane& lane = index == lanes_.size() ? lanes_.emplace_back() : lanes_[index];
    lane.members.push_back(nobody);
    lane.memory.resize((lane.members.size() * memory_size_ + sizeof(Block) - 1) / sizeof(Block));
    vacant_.push_back(seat_count_++); // the largest, so it is still a heap
}

uint32_t Seats::take(NpcIndex npc, std::optional<uint32_t> wanted) {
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

void Seats::vacate(uint32_t number) {
    member(number) = nobody;
    vacant_.push_back(number);
    std::push_heap(vacant_.begin(), vacant_.end(), std::greater<>());
    --npc_count_;
}

} // namespace ebertan::core
