#pragma once

#include "logic/program.hpp"
#include "logic/running/runner.hpp"

namespace ebertan::logic {

// One use of a lasting action. Once it has ended it gives the same outcome, until it is halted.
// Its memory outlasts an edit by the name `identity`.
std::unique_ptr<Runner> performance_of(const Expression& call, const std::string& identity, Origin origin,
                                       Program& program);

} // namespace ebertan::logic
