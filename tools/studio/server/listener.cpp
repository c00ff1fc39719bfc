#include "server/listener.hpp"

#include "output/text.hpp"
#include "server/reply.hpp"

#include <fmt/format.h>

namespace ebertan::studio {
namespace {

using Handled = httplib::Server::HandlerResponse;

// A browser keeps the page's unsaved edits under its port, so each start tries the same ones in the same order.
constexpr int usual_port = 7311;
constexpr int usual_port_count = 32;

// CodeMirror makes <style> elements.
constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

#ifdef _WIN32
constexpr int reuse_option = SO_EXCLUSIVEADDRUSE; // there, SO_REUSEADDR would let anyone share the port
constexpr int port_in_use = WSAEADDRINUSE;
int socket_error() {
    return WSAGetLastError();
}
#else
constexpr int reuse_option = SO_REUSEADDR;
constexpr int port_in_use = EADDRINUSE;
int socket_error() {
    return errno;
}
#endif

// Returns the port, or -1.
int try_port(httplib::Server& server, int port) {
    if (port == 0) {
        return server.bind_to_any_port(loopback);
    }
    return server.bind_to_port(loopback, port) ? port : -1;
}

int bind_port(httplib::Server& server, std::optional<uint64_t> asked) {
    // httplib's own choice is SO_REUSEPORT, with which two studios would share a port, and its requests.
    server.set_socket_options([](auto socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, reuse_option, reinterpret_cast<const char*>(&yes), sizeof(yes));
    });
    server.set_tcp_nodelay(true);
    const int first = static_cast<int>(asked.value_or(usual_port));
    int cause = 0;
    for (int port = first; port < first + (asked ? 1 : usual_port_count); ++port) {
        if (const int bound = try_port(server, port); bound > 0) {
            if (port != first) {
                cli::complain(fmt::format("warning: port {} is in use, perhaps by another studio; taking {}",
                                          first, port));
            }
            return bound;
        }
        cause = socket_error();
        server.stop(); // or httplib, after one failure, would fail every later bind
    }
    throw std::runtime_error(
        cause == port_in_use
            ? fmt::format("port {} is in use, perhaps by another studio; stop that, or give another port",
                          first)
            : fmt::format("cannot listen on port {}: {}", first, std::system_category().message(cause)));
}

// On loopback, httplib's compression takes far longer than it saves, and the page asks for no ranges. It has no
// switch for either, but hands over a request that is not really const.
void decline_compression_and_ranges(const httplib::Request& request) {
    auto& changeable = const_cast<httplib::Request&>(request);
    changeable.headers.erase("Accept-Encoding");
    changeable.ranges.clear();
}

Handled screen(const Admission& admission, const httplib::Request& request, httplib::Response& response) {
    decline_compression_and_ranges(request);
    try {
        admission.admit(request);
        return Handled::Unhandled;
    } catch (const Refusal& refusal) {
        send_reply(refusal_reply(refusal.status(), refusal.what()), response);
        return Handled::Handled;
    }
}

// Those of httplib's own come with no body.
Handled explain_refusal(const httplib::Request& request, httplib::Response& response) {
    if (!response.body.empty()) {
        return Handled::Unhandled;
    }
    decline_compression_and_ranges(request);
    const auto status = static_cast<HttpStatus>(response.status);
    send_reply(refusal_reply(status, status == HttpStatus::TooLarge
                                         ? fmt::format("the request is larger than {} MiB", most_mebibytes)
                                         : "the studio does not support this request"),
               response);
    return Handled::Unhandled;
}

} // namespace

Listener::Listener(std::optional<uint64_t> port) : admission_(bind_port(server_, port)) {
    server_.set_payload_max_length(most_bytes);
    // On a connection that was kept, the unread body of a refused request would be taken for the next request.
    server_.set_keep_alive_max_count(1);
    server_.set_keep_alive_timeout(1); // how long a connection that says nothing can hold a thread, or the end
    server_.new_task_queue = [] {
        constexpr size_t thread_count = 32; // a browser opens six connections, and a frame's may wait
        return new httplib::ThreadPool(thread_count);
    };
    server_.set_default_headers({{"Content-Security-Policy", content_policy},
                                 {"X-Content-Type-Options", "nosniff"},
                                 {"Cross-Origin-Resource-Policy", "same-origin"},
                                 {"Cache-Control", "no-store"}});
    server_.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
        return screen(admission_, request, response);
    });
    server_.set_error_handler(httplib::Server::HandlerWithResponse(explain_refusal));
}

// It cannot be stopped before it runs. Only listening closes its socket.
Listener::~Listener() {
    if (!listening_.valid()) {
        start();
    }
    while (!has_stopped(std::chrono::milliseconds(1))) {
        if (server_.is_running()) {
            server_.stop();
            break;
        }
    }
}

void Listener::start() {
    listening_ = std::async(std::launch::async, [this] { server_.listen_after_bind(); });
}

bool Listener::has_stopped(std::chrono::milliseconds wait) const {
    return listening_.wait_for(wait) == std::future_status::ready;
}

} // namespace ebertan::studio
