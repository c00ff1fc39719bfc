// The editor's routes, which page/src/protocol/files.ts describes.
#pragma once

#include "host.hpp"
#include "live/session.hpp"
#include "server/project_folder.hpp"

namespace httplib {
class Server;
}

namespace ebertan::studio {

// The session and the folder must outlive the server's listening.
void add_file_routes(httplib::Server& server, Session& session, ProjectFolder& folder,
                     const cli::HostSettings& host);

} // namespace ebertan::studio
