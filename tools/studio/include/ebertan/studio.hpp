// A C++17 wrapper for studio.h. A failed call throws ebertan::Error.
#pragma once

#include <ebertan/ebertan.hpp>
#include <ebertan/studio.h>

namespace ebertan {

// The world must outlive the studio.
class Studio {
public:
    explicit Studio(World& world, uint32_t port = 0) {
        ebt_studio* studio = nullptr;
        throw_if_failed(ebt_studio_open(world.get(), port, &studio));
        studio_.reset(studio);
    }

    [[nodiscard]] const char* address() const { return ebt_studio_address(studio_.get()); }
    [[nodiscard]] bool is_paused() const { return ebt_studio_is_paused(studio_.get()) != 0; }
    void show_level(const std::vector<ebt_point>& corners) {
        throw_if_failed(
            ebt_studio_show_level(studio_.get(), corners.data(), static_cast<uint32_t>(corners.size())));
    }
    void serve() { throw_if_failed(ebt_studio_serve(studio_.get())); }

private:
    std::unique_ptr<ebt_studio, void (*)(ebt_studio*)> studio_{nullptr, ebt_studio_close};
};

} // namespace ebertan
