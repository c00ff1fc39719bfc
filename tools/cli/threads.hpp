#pragma once

#include <ebertan/ebertan.h>

#include <memory>

namespace ebertan::cli {

// oneTBB's threads, to lend to worlds.
class Threads {
public:
    explicit Threads(uint32_t count);
    ~Threads();

    // This object must outlive the world that is made from `options`.
    void lend_to(ebt_world_options& options);

private:
    struct Pool;
    std::unique_ptr<Pool> pool_; // null for one thread
};

} // namespace ebertan::cli
