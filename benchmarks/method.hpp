// A way to find paths, which is a row of the table. A file in methods/ adds one with a `Registration`.
#pragma once

#include "workload.hpp"

#include <memory>
#include <string>

namespace ebertan::bench {

// Its constructor takes the Workload, and is timed as its preparation.
class Method {
public:
    virtual ~Method() = default;

    // Produces every step of the path, and returns the nodes expanded, or 0 if it cannot tell.
    virtual uint32_t find(const core::Trip& trip, core::Steps& steps) = 0;

    // Of its tables and search nodes, or 0 if it cannot tell.
    [[nodiscard]] virtual size_t bytes() const { return 0; }
};

using Prepare = std::unique_ptr<Method> (*)(const Workload& workload);

template <class Kind>
std::unique_ptr<Method> prepare(const Workload& workload) {
    return std::make_unique<Kind>(workload);
}

struct Registration {
    Registration(const char* name, Prepare make) noexcept;
};

// The baseline of every ratio.
std::unique_ptr<Method> prepare_textbook(const Workload& workload);

// For trips that all have one goal.
std::unique_ptr<Method> prepare_flow_field(const Workload& workload);

} // namespace ebertan::bench
