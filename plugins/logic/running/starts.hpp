// The first values of variables.
#pragma once

#include "logic/running/operation.hpp"

namespace ebertan::logic {

struct Start {
    const OwnVariable* variable;
    Expression value;
    Origin origin;
};

class Starts {
public:
    // Setup.
    Starts(std::span<const Start> starts, const ebt_host* host);

    [[nodiscard]] bool empty() const { return assignments_.empty(); }

    void give_all(const Cohort& cohort, Members members) const;

    // To those that are not set, as an edit has added them.
    void give_missing(const Cohort& cohort, Members members) const;

private:
    std::vector<std::pair<Slot<uint8_t>, Compiled>> assignments_;
};

} // namespace ebertan::logic
