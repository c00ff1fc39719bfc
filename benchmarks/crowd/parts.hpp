// The parts of the benchmark. Each prints its own tables.
#pragma once

#include <cstdint>
#include <set>
#include <string>

namespace ebertan::crowd {

struct Plan {
    [[nodiscard]] bool has(const char* part) const { return parts.empty() || parts.contains(part); }
    [[nodiscard]] uint32_t few_npcs() const { return npcs / 10; }

    uint32_t npcs;
    uint32_t warm_up;
    uint32_t ticks; // after the warm-up
    uint32_t threads;
    std::set<std::string> parts; // empty for all
};

// The parts "size", "threads", "memory" and "detail", which share one large crowd.
void measure_crowds(const Plan& plan);

void measure_waiting(const Plan& plan);
void measure_packed(const Plan& plan);
void measure_loading(const Plan& plan);
void measure_listed(const Plan& plan);
void measure_churn(const Plan& plan);

} // namespace ebertan::crowd
