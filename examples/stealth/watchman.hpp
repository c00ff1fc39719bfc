#pragma once

#include <ebertan/plugin.h>

// The behaviour Watchman, and the functions NearestRack and RaiseAlarm, which any script could call too.
const ebt_library* watchman_library();
