// The HTTP server itself: its port, its guard, and what holds for every answer.
#pragma once

#include "server/guard.hpp"

#include <httplib.h>

#include <optional>

namespace ebertan::studio {

class Listener {
public:
    // Binds to `port`, where 0 is any; or else to the first of the usual ones that is free.
    explicit Listener(std::optional<uint64_t> port);

    httplib::Server& routes() { return server_; }
    [[nodiscard]] std::string address() const { return guard_.address(); }

    // Until an interruption is noted. Requests that have begun are finished.
    void listen();

private:
    httplib::Server server_;
    Guard guard_;
};

} // namespace ebertan::studio
