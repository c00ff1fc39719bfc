// The HTTP server itself: its port, whom it admits, and what holds for every answer.
#pragma once

#include "server/admission.hpp"

#include <httplib.h>

#include <future>
#include <optional>

namespace ebertan::studio {

class Listener {
public:
    // Binds to `port`, where 0 is any; or else to the first of the usual ones that is free.
    explicit Listener(std::optional<uint64_t> port);

    // Requests that have begun are finished.
    ~Listener();

    httplib::Server& routes() { return server_; }
    [[nodiscard]] std::string address() const { return admission_.address(); }

    // On threads of its own.
    void start();
    // Once it has started, this means that it can accept no more connections.
    [[nodiscard]] bool has_stopped(std::chrono::milliseconds wait) const;

private:
    httplib::Server server_;
    Admission admission_;
    std::future<void> listening_;
};

} // namespace ebertan::studio
