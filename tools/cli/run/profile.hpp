// Where ticks' time went, phase by phase, and what they did with it.
#pragma once

#include <ebertan/ebertan.hpp>

#include <array>

namespace ebertan::cli {

struct WorkKind {
    const char* key;
    const char* words;
    uint64_t ebt_profile::* count;
};

inline constexpr std::array work_kinds{WorkKind{"moves", "moves", &ebt_profile::moves},
                                       WorkKind{"destinations", "new destinations", &ebt_profile::destinations},
                                       WorkKind{"casts", "casts", &ebt_profile::casts},
                                       WorkKind{"looks", "looks", &ebt_profile::looks},
                                       WorkKind{"rays", "rays", &ebt_profile::rays},
                                       WorkKind{"nodes", "path nodes", &ebt_profile::nodes}};

// Between two readings of a total. One that has fallen was begun again by a reload.
inline uint64_t growth(uint64_t earlier, uint64_t later) {
    return later < earlier ? later : later - earlier;
}

struct Profile {
    struct Phase {
        std::string name;
        uint64_t nanoseconds;
    };

    // A reading of the world's totals.
    explicit Profile(const World& world);

    // Adds what was done between two readings of one world.
    void add(const Profile& earlier, const Profile& later);
    void clear();

    std::vector<Phase> phases;
    std::array<uint64_t, work_kinds.size()> work{};
};

} // namespace ebertan::cli
