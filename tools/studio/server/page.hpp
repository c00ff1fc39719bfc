// The installed page.
#pragma once

#include <filesystem>

namespace httplib {
class Server;
}

namespace ebertan::studio {

// Throws if it was not built.
void add_page(httplib::Server& server, const std::filesystem::path& folder);

} // namespace ebertan::studio
