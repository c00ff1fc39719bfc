#include "server/admission.hpp"

#include "server/refusal.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <random>

namespace ebertan::studio {
namespace {

std::string new_token() {
    std::random_device source; // the system's, or the processor's
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

// It takes as long wherever the two differ, so that its time gives no part of the token away.
bool is_same_token(std::string_view given, std::string_view token) {
    if (given.size() != token.size()) {
        return false;
    }
    volatile int difference = 0;
    for (size_t index = 0; index < token.size(); ++index) {
        difference = difference | (given[index] ^ token[index]);
    }
    return difference == 0;
}

// httplib's limit on a body goes by Content-Length alone. One that is chunked or compressed would get past it.
void check_length_is_known(const httplib::Request& request) {
    const bool has_body = request.method != "GET" && request.method != "HEAD";
    if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
        (has_body && !request.has_header("Content-Length"))) {
        throw Refusal(HttpStatus::LengthRequired, "a body must be sent as it is, with its Content-Length");
    }
}

} // namespace

Admission::Admission(int port) : port_(port), token_(new_token()) {}

std::string Admission::address() const {
    return fmt::format("http://{}:{}/#token={}", loopback, port_, token_);
}

void Admission::admit(const httplib::Request& request) const {
    const std::string host = request.get_header_value("Host");
    if (request.get_header_value_count("Host") != 1 || !is_own_host(host)) {
        throw Refusal(HttpStatus::Forbidden,
                      fmt::format("the studio answers only as {0}:{1} or localhost:{1}", loopback, port_));
    }
    if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
        throw Refusal(HttpStatus::Forbidden, "the studio answers only its own page");
    }
    const bool is_for_page =
        (request.method == "GET" || request.method == "HEAD") && !request.path.starts_with("/api");
    if (!is_for_page && !is_same_token(request.get_header_value("X-Ebertan-Token"), token_)) {
        throw Refusal(HttpStatus::Unauthorized,
                      "the token is wrong or out of date; open the address that the studio printed");
    }
    check_length_is_known(request);
}

// Another site can make its own name lead to this computer, but the browser then sends that name.
bool Admission::is_own_host(const std::string& host) const {
    constexpr int unspoken_port = 80;
    const std::string port = port_ == unspoken_port ? "" : fmt::format(":{}", port_);
    return host == loopback + port || host == "localhost" + port;
}

} // namespace ebertan::studio
