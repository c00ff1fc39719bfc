// The installed page.
#pragma once

namespace httplib {
class Server;
}

namespace ebertan::studio {

// Throws if it was not built.
void add_page(httplib::Server& server);

} // namespace ebertan::studio
