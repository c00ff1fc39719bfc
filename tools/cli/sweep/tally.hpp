#pragma once

#include "output/json.hpp"
#include "sweep/runs.hpp"

namespace ebertan::cli {

// How often each NPC has won and survived, over the runs so far.
class Tally {
public:
    // `world` holds the scenario, for its names, and must outlive the tally unchanged.
    explicit Tally(const World& world);

    void add(const Run& run);

    // "seed 17: …", for the first run in which a behaviour faulted.
    [[nodiscard]] const std::optional<std::string>& first_fault() const { return first_fault_; }

    [[nodiscard]] Json json() const;
    void print() const;

private:
    struct Record {
        ebt_npc_info npc;
        uint64_t wins = 0;
        uint64_t survived = 0;
        uint64_t faults = 0;
    };

    [[nodiscard]] bool is_listed(const Record& record) const;
    void print_listed() const;
    void print_the_rest() const;
    void print_endings() const;

    ebt_world_info world_;
    std::vector<Record> records_;
    uint64_t runs_ = 0;
    uint64_t undecided_ = 0;
    uint64_t faulted_ = 0;
    uint64_t ticks_ = 0;
    uint32_t longest_ticks_ = 0;
    uint64_t longest_seed_ = 0;
    std::optional<std::string> first_fault_;
};

} // namespace ebertan::cli
