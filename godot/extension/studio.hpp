#pragma once

#include <memory>
#include <span>
#include <string>

#include <ebertan/studio.h>

namespace ebertan::godot {

// The studio on a world. Its library is loaded only now, so that a game can be shipped without it.
class Studio {
public:
    Studio(ebt_world* world, uint32_t port);
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio();

    [[nodiscard]] std::string address() const;
    void serve();
    void show_level(std::span<const ebt_point> corners);

private:
    struct Library;

    std::unique_ptr<Library> library_;
    ebt_studio* studio_ = nullptr;
};

} // namespace ebertan::godot
