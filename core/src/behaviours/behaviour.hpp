#pragma once

#include "behaviours/instance.hpp"
#include "behaviours/request.hpp"
#include "foundation/hash.hpp"
#include "foundation/slack.hpp"
#include "roster/npc_index.hpp"

#include <ebertan/ebertan.h>

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace ebertan::core {

inline constexpr uint32_t lane_count = 32;

// A lane fills before the next is opened, so that a small world needs one script interpreter and not many.
inline constexpr uint32_t npcs_before_next_lane = 1024;

struct ThinkCost {
    uint64_t thinks = 0;
    uint64_t nanoseconds = 0;
};

// A fixed share of a behaviour's NPCs, and all that their thinking writes to. Aligned, so that two threads
// never write to one cache line.
struct alignas(64) Lane {
    struct alignas(16) Block {
        std::array<std::byte, 16> bytes;
    };

    uint32_t index = 0;
    std::vector<NpcIndex> members; // by slot; `nobody` in a vacant one
    std::vector<Block> memory;
    std::vector<Request> requests;
    Slack request_slack;
    std::string refusal;              // the last that a service gave
    std::vector<ebt_action> possible; // for a selector to choose from
    std::vector<ThinkCost> costs;     // by state, and last for the batches that mix states
};

// A behaviour at work in one world: its instance, its lanes, and what it has cost. Each call that can fail
// gives the reason, and no exception from the plugin gets past it.
class Behaviour {
public:
    struct Identity {
        std::string name;
        std::string library;
        std::string engine; // these two are empty for native code
        std::string file{};
        uint32_t index = 0; // among the world's
    };

    struct Seat {
        Lane* lane = nullptr;
        uint32_t slot = 0;
    };

    Behaviour(Identity identity, const ebt_behaviour& descriptor, const ebt_host& host);
    Behaviour(const Behaviour&) = delete;
    Behaviour& operator=(const Behaviour&) = delete;

    [[nodiscard]] const std::string& name() const { return identity_.name; }
    [[nodiscard]] uint32_t index() const { return identity_.index; }
    [[nodiscard]] const ebt_behaviour& descriptor() const { return descriptor_; }
    [[nodiscard]] const std::vector<Label>& states() const { return states_; }
    [[nodiscard]] const Label* animation(uint32_t state) const {
        return state < animations_.size() && !animations_[state].text.empty() ? &animations_[state] : nullptr;
    }
    [[nodiscard]] std::deque<Lane>& lanes() { return lanes_; }
    [[nodiscard]] ebt_behaviour_cost cost() const;
    [[nodiscard]] ebt_state_cost cost(uint32_t state) const;

    // Seats are numbered across the lanes. An NPC takes the one that it wants if that is free, or else the
    // first that is, so the numbers of those taken are all that a save needs.
    uint32_t seat(NpcIndex npc, std::optional<uint32_t> wanted = std::nullopt);
    void unseat(uint32_t number);

    static uint32_t slot_of(uint32_t number) {
        return number / (npcs_before_next_lane * lane_count) * npcs_before_next_lane +
               number % npcs_before_next_lane;
    }
    [[nodiscard]] Seat seat_numbered(uint32_t number) {
        return {&lanes_[number / npcs_before_next_lane % lane_count], slot_of(number)};
    }
    [[nodiscard]] std::span<char> memory(Seat seat) const;

    Failure create() { return instance_.create(host_); }
    Failure configure(const ebt_value* parameters, const void*& settings);
    Failure prepare(uint32_t tick);
    void remove(Seat seat);

    // With an `npc` of 0 these concern what its NPCs share, and there is no seat.
    Failure save(ebt_npc npc, Seat seat, std::string& bytes);
    Failure restore(ebt_npc npc, Seat seat, std::string_view bytes, uint32_t version);

    // Returns whether the memory could be kept.
    bool take_memory(Seat seat, std::string_view bytes, uint32_t version);

    // `batch` needs only its NPCs and its tick.
    Failure add(Lane& lane, ebt_batch batch);
    Failure think(Lane& lane, ebt_batch batch, std::optional<uint32_t> common_state);

    bool needs_ticking_thread = false; // it calls a function that does

private:
    void add_seat();
    void complete(ebt_batch& batch, Lane& lane) const;

    Identity identity_;
    const ebt_behaviour& descriptor_;
    const ebt_host& host_;
    std::vector<Label> states_;
    std::vector<Label> animations_;
    Instance<ebt_behaviour> instance_;
    std::deque<Lane> lanes_;
    std::vector<uint32_t> vacant_; // a heap, the first on top. One may have been taken since
    uint32_t seat_count_ = 0;
    uint32_t npc_count_ = 0;
    uint64_t prepare_nanoseconds_ = 0;
};

} // namespace ebertan::core
