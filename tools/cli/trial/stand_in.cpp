#include "trial/stand_in.hpp"

#include "output/text.hpp"
#include "trial/places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

namespace ebertan::cli {

namespace fs = std::filesystem;

std::string xml_escaped(std::string_view text) {
    return replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

std::string rough_text_of(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    std::string text = bytes.str();
    std::erase(text, '\0');
    return text;
}

fs::path home_of(const fs::path& file) {
    constexpr std::array kept_in{"characters", "actions", "machines", "dialogues",
                                 "movers",     "stories", "scripts"};
    const fs::path folder = file.parent_path();
    const bool is_kept = std::ranges::find(kept_in, folder.filename().string()) != kept_in.end();
    return is_kept ? folder.parent_path() : folder;
}

std::string xml_element(std::string_view name, std::string_view text) {
    return fmt::format("<{0}>{1}</{0}>", name, xml_escaped(text));
}

void load_stand_in(World& world, const fs::path& folder, const std::string& scenario) {
    const std::string path = (folder / stand_in_file).string();
    world.supply(path, scenario);
    try {
        world.load(path);
    } catch (const Error& error) {
        std::string message;
        for (const std::string& line : lines_in(error.what())) {
            const size_t cause = line.starts_with(path) ? line.find(": ", path.size()) : std::string::npos;
            append_item(message, cause == std::string::npos ? line : line.substr(cause + 2), "\n");
        }
        throw Error(error.status(), message.c_str());
    }
}

} // namespace ebertan::cli
