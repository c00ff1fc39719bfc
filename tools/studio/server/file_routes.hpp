// The editor's routes, which page/src/protocol/files.ts describes.
#pragma once

#include "live/session.hpp"
#include "server/workplace.hpp"

namespace httplib {
class Server;
}

namespace ebertan::studio {

// The session and the workplace must outlive the server's listening.
void add_file_routes(httplib::Server& server, Session& session, Workplace& workplace);

} // namespace ebertan::studio
