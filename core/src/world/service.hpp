// How the host's functions are offered to plugins, through whose frames no exception may pass. One that runs
// out of memory gives the plugin a harmless answer, and the host throws once the plugin has returned.
#pragma once

#include "world/host.hpp"

#include <new>

namespace ebertan::core {

// Gives 0 or null.
template <auto work, class... Arguments>
auto or_nothing(const ebt_host* host, Arguments... arguments) {
    using Result = decltype(work(host, arguments...));
    try {
        return work(host, arguments...);
    } catch (const std::bad_alloc&) {
        Host::of(host).out_of_memory = true;
        return Result();
    }
}

// For one whose null means that it is done.
template <auto work, class... Arguments>
const char* or_refusal(const ebt_host* host, Arguments... arguments) {
    try {
        return work(host, arguments...);
    } catch (const std::bad_alloc&) {
        Host::of(host).out_of_memory = true;
        return "out of memory";
    }
}

} // namespace ebertan::core
