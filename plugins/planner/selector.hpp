// The action selector Planner.
#pragma once

#include <ebertan/plugin.h>

namespace planner {

const ebt_selector* selector();

} // namespace planner
