#include "server/page.hpp"

#include "server/disk.hpp"
#include "server/reply.hpp"

#include <httplib.h>

namespace ebertan::studio {

namespace fs = std::filesystem;

namespace {

constexpr const char* front_file = "index.html";

// The request only picks from a list, and never becomes a path.
Reply get_page_file(const fs::path& folder, const std::string& route) {
    const std::map<fs::path, const char*> types{
        {".css", "text/css; charset=utf-8"},       {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"}, {".svg", "image/svg+xml"},
        {".txt", "text/plain; charset=utf-8"},     {".woff2", "font/woff2"}};
    const std::string name = route == "/" ? front_file : route.substr(1);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (const fs::path& file = entry.path(); file.filename() == name && types.contains(file.extension())) {
            return {bytes_of(file), types.at(file.extension())};
        }
    }
    throw Refusal(HttpStatus::NotFound, "the page has no such file");
}

} // namespace

void add_page(httplib::Server& server, const fs::path& folder) {
    if (!fs::exists(folder / front_file)) {
        throw std::runtime_error(
            "the studio's page is not in " + folder.string() +
            ": building it needs Node.js 18.19 or later and npm, with a network the first time");
    }
    server.Get("/[^/]{0,100}", replying([folder](const httplib::Request& request) {
                   return get_page_file(folder, request.path);
               }));
}

} // namespace ebertan::studio
