#pragma once

#include "variant.hpp"

#include <ebertan/ebertan.h>

namespace ebertan::godot {

// Spreads a world's jobs over Godot's WorkerThreadPool, and the ticking thread.
class Threads {
public:
    // With a count of 0, one for each core.
    void lend_to(ebt_world_options& options, uint32_t count);

private:
    void run(uint32_t count, void (*job)(void*, uint32_t), void* job_data) const;

    GDExtensionObjectPtr pool_ = nullptr;
    uint32_t count_ = 1;
};

} // namespace ebertan::godot
