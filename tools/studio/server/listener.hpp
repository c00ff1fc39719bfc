// The HTTP server itself: its port, whom it admits, and what holds for every answer.
#pragma once

#include "server/admission.hpp"

#include <httplib.h>

#include <optional>

namespace ebertan::studio {

class Listener {
public:
    // Binds to `port`, where 0 is any; or else to the first of the usual ones that is free.
    explicit Listener(std::optional<uint64_t> port);

    httplib::Server& routes() { return server_; }
    [[nodiscard]] std::string address() const { return admission_.address(); }

    // Until an interruption is noted. Requests that have begun are finished.
    void listen();

private:
    httplib::Server server_;
    Admission admission_;
};

} // namespace ebertan::studio
