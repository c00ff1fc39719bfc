#include "server/reply.hpp"

#include "output/messages.hpp"

#include <httplib.h>

namespace ebertan::studio {

Reply refusal_reply(HttpStatus status, const std::string& message, cli::Json::Object details) {
    details.push_back({"error", message});
    return {.body = cli::Json(std::move(details)).text(), .status = static_cast<int>(status)};
}

void send_reply(Reply reply, httplib::Response& response) {
    response.status = reply.status;
    response.body = std::move(reply.body);
    response.set_header("Content-Type", reply.type);
}

std::function<void(const httplib::Request&, httplib::Response&)>
replying(std::function<Reply(const httplib::Request&)> answer) {
    return [answer = std::move(answer)](const httplib::Request& request, httplib::Response& response) {
        try {
            send_reply(answer(request), response);
        } catch (const Refusal& refusal) {
            send_reply(refusal_reply(refusal.status(), refusal.what()), response);
        } catch (const std::exception& error) {
            send_reply(refusal_reply(HttpStatus::BadRequest, cli::message_of(error)), response);
        }
    };
}

} // namespace ebertan::studio
