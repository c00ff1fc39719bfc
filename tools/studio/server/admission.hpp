// Keeps out all but the studio's own page: other sites in the user's browser, and the computer's other users.
#pragma once

#include <string>

namespace httplib {
struct Request;
}

namespace ebertan::studio {

constexpr const char* loopback = "127.0.0.1";

class Admission {
public:
    // Makes a new token.
    explicit Admission(int port);

    // The token is in the fragment, which a browser neither sends nor passes on.
    [[nodiscard]] std::string address() const;

    // Judges a request by its head, before its body is read. Throws a Refusal.
    void admit(const httplib::Request& request) const;

private:
    [[nodiscard]] bool is_own_host(const std::string& host) const;

    int port_;
    std::string token_;
};

} // namespace ebertan::studio
