#include "output.hpp"

#include "files.hpp"
#include "interface.hpp"

#include <algorithm>
#include <charconv>

namespace ebertan::godot {
namespace {

struct Origin {
    std::string file = "Ebertan";
    int32_t line = 0;
};

// Of the first "file:line:". An NPC's name may come before that.
Origin origin_of(std::string_view message) {
    const char* end = message.data() + message.size();
    for (size_t colon = message.find(':'); colon != std::string_view::npos;
         colon = message.find(':', colon + 1)) {
        int32_t line = 0;
        const char* after = std::from_chars(message.data() + colon + 1, end, line).ptr;
        if (line > 0 && after != end && *after == ':') {
            const size_t lead = message.rfind(": ", colon);
            const size_t start = lead == std::string_view::npos ? 0 : lead + 2;
            return {std::string(message.substr(start, colon - start)), line};
        }
    }
    return {};
}

} // namespace

std::string report(uint32_t level, const std::string& message, const char* method) {
    const auto print = level >= EBT_LOG_ERROR ? engine.print_error : engine.print_warning;
    std::string shown = with_godot_paths(message);
    for (size_t start = 0; start < shown.size();) {
        size_t end = std::min(shown.find('\n', start), shown.size());
        while (shown.compare(end, 2, "\n ") == 0) { // a script's traceback is indented
            end = std::min(shown.find('\n', end + 1), shown.size());
        }
        const std::string line = shown.substr(start, end - start);
        const Origin origin = origin_of(line);
        print(line.c_str(), method, origin.file.c_str(), origin.line, 0);
        start = end + 1;
    }
    return shown;
}

} // namespace ebertan::godot
