#pragma once

#include "assembly/behaviour.hpp"
#include "roster/npc_index.hpp"

namespace ebertan::core {

// Which NPC sits where among one behaviour's lanes, and the memory that the host keeps for each. Seats are
// numbered across the lanes.
class Seats {
public:
    struct alignas(16) Block {
        std::array<std::byte, 16> bytes;
    };

    // A fixed share of the NPCs, which never thinks on two threads at once.
    struct Lane {
        std::vector<NpcIndex> members; // by slot; `nobody` in a vacant one
        std::vector<Block> memory;
        std::vector<char> notes; // empty unless a tool asks for them
    };

    // A lane fills before the next is opened, so that a small world needs one script interpreter and not many.
    static constexpr uint32_t npcs_before_next_lane = 1024;

    static Seat numbered(uint32_t number) {
        return {number / npcs_before_next_lane % lane_count,
                number / (npcs_before_next_lane * lane_count) * npcs_before_next_lane +
                    number % npcs_before_next_lane};
    }

    // Gives it a lane, if it has none yet.
    void open(uint32_t memory_size);

    // The seat that the NPC wants if that is free, or else the first that is. So the numbers of those taken are
    // all that a save needs.
    uint32_t take(NpcIndex npc, std::optional<uint32_t> wanted);
    void vacate(uint32_t number);

    [[nodiscard]] uint32_t npc_count() const { return npc_count_; }
    [[nodiscard]] std::span<Lane> lanes() { return lanes_; }
    [[nodiscard]] std::span<const Lane> lanes() const { return lanes_; }
    [[nodiscard]] std::span<char> memory(Seat seat) {
        return {EBT_AT(char, lanes_[seat.lane].memory.data(), memory_size_, seat.slot), memory_size_};
    }
    [[nodiscard]] std::span<char> notes(Seat seat, size_t size) {
        const std::span<char> all = lanes_[seat.lane].notes;
        return (seat.slot + 1) * size <= all.size() ? all.subspan(seat.slot * size, size) : std::span<char>();
    }

private:
    NpcIndex& member(uint32_t number) { return lanes_[numbered(number).lane].members[numbered(number).slot]; }
    void add_seat();

    std::vector<Lane> lanes_;
    std::vector<uint32_t> vacant_; // a heap, the first on top. One may have been taken since
    uint32_t memory_size_ = 0;
    uint32_t seat_count_ = 0;
    uint32_t npc_count_ = 0;
};

} // namespace ebertan::core
