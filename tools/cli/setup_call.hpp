#pragma once

#include <ebertan/ebertan.hpp>

#include <functional>

namespace ebertan::cli {

// Does work with a world's host, as a plugin does in setup. It must outlive the world.
class SetupCall {
public:
    explicit SetupCall(std::function<void(const ebt_host*)> work);
    SetupCall(const SetupCall&) = delete;
    SetupCall& operator=(const SetupCall&) = delete;

    // Replaces the world's contents. Returns the errors that were reported meanwhile, a line for each.
    std::string run_in(World& world);

private:
    std::function<void(const ebt_host*)> work_;
    ebt_behaviour behaviour_ = defaults<ebt_behaviour>();
    const ebt_behaviour* offered_ = &behaviour_;
    ebt_library library_ = defaults<ebt_library>();
};

} // namespace ebertan::cli
