#pragma once

#include "ground/paths/patches.hpp"

namespace ebertan::core {

// A cluster's patches, and those here or next door to which each leads.
struct Division {
    struct Link {
        uint32_t cluster;
        uint32_t patch;

        auto operator<=>(const Link&) const = default;
    };

    Patches patches;
    std::vector<uint32_t> first_links{0}; // by patch
    std::vector<Link> links;
};

// The map's patches, joined into regions, in each of which every cell can reach every other.
// This is Tarjan's algorithm for strong components. Regions lead only to lower numbers.
class RegionGraph {
public:
    static constexpr uint32_t none = UINT32_MAX;

    // It holds for as long as no division's links change.
    RegionGraph(const Clusters& clusters, const std::vector<Division>& divisions);

    // None where the mover cannot stand.
    [[nodiscard]] uint32_t region_at(Cell cell) const;
    [[nodiscard]] std::span<const uint32_t> regions_in(uint32_t cluster) const;
    [[nodiscard]] bool leads(uint32_t from, uint32_t to) const;

    [[nodiscard]] uint32_t lowest_reached(uint32_t from) const { return summaries_[from].lowest_reached; }

    // By how far each region's number is below `from`, down to `lowest`.
    [[nodiscard]] std::vector<bool> reached_from(uint32_t from, uint32_t lowest) const;

    [[nodiscard]] size_t bytes() const;

private:
    struct Region {
        uint32_t all_reached_from; // it reaches every region from this number up to its own
        uint32_t lowest_reached;
        uint32_t links_end;
    };

    struct Visit {
        uint32_t patch;
        std::span<const uint32_t> exits; // those not yet followed
        uint32_t earliest;               // the lowest rank that it is known to reach
        uint32_t regions_before;
        uint32_t links_before;
    };

    [[nodiscard]] uint32_t patch_at(Cell cell) const;
    [[nodiscard]] std::span<const uint32_t> links(uint32_t region) const;
    void list_exits();
    void enter(uint32_t patch);
    void follow_exit();
    void leave();
    void close_region(const Visit& root);

    Clusters clusters_;
    const std::vector<Division>& divisions_; // by cluster
    std::vector<uint32_t> first_patches_{0}; // by cluster
    std::vector<uint32_t> regions_;          // by patch
    std::vector<Region> summaries_;          // by region
    std::vector<uint32_t> links_;

    // While it is being made.
    std::vector<uint32_t> first_exits_; // by patch
    std::vector<uint32_t> exits_;
    std::vector<uint32_t> ranks_; // by patch: its place among the open ones
    std::vector<uint32_t> open_patches_;
    std::vector<uint32_t> open_links_;
    std::vector<Visit> visits_;
};

} // namespace ebertan::core
