#pragma once

#include "logic/program.hpp"
#include "logic/running/runner.hpp"

namespace ebertan::logic {

// One use of a lasting action. Once it has ended it gives the same outcome, until it is halted.
// Its memory outlasts an edit by the name `identity`.
std::unique_ptr<Runner> performance_of(const Expression& call, const std::string& identity, Origin origin,
                                       Program& program);

// After an edit. One that is gone cannot be halted, so this stops the move and the facing that it has left.
void undo_orphaned_orders(const Program& program, const Cohort& cohort, uint32_t member);

} // namespace ebertan::logic
