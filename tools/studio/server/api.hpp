// The routes under /api, which page/src/protocol/ describes.
#pragma once

#include "live/session.hpp"
#include "server/workplace.hpp"

namespace httplib {
class Server;
}

namespace ebertan::studio {

// The session and the workplace must outlive the server's listening.
void add_api(httplib::Server& server, Session& session, Workplace& workplace);

} // namespace ebertan::studio
