#include "server/machine_text.hpp"

#include "output/text.hpp"

#include <ebertan/ebertan.hpp>

#include <algorithm>

namespace ebertan::studio {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

void declare_utf8(std::string& text) {
    const size_t start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
    const std::string declaration = cli::lower_case(text.substr(start, text.find('>') - start));
    const size_t open = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (!declaration.starts_with("<?xml") || open == std::string::npos) {
        return;
    }
    const size_t length =
        std::min(declaration.find(declaration[open], open + 1), declaration.size()) - open - 1;
    if (declaration.substr(open + 1, length) != "utf-8") {
        text.replace(start + open + 1, length, "UTF-8");
    }
}

// Most of them are. In UTF-16 either byte may also be half of a letter, as in č.
bool has_windows_line_ends(std::string_view bytes) {
    std::string text(bytes);
    std::erase(text, '\0');
    const auto pairs = std::ssize(text) - std::ssize(cli::replaced(text, "\r\n", "\r"));
    return 2 * pairs > std::ranges::count(text, '\n');
}

} // namespace

std::string decoded(std::string_view bytes, const std::string& file) {
    World world({.size = sizeof(ebt_world_options), .no_libraries = 1});
    world.supply(file, bytes);
    return world.read_text(file);
}

std::string encoded(std::string text, std::string_view old_bytes) {
    if (text.find('\0') != std::string::npos) {
        throw std::runtime_error("this is not text: it holds a zero byte");
    }
    text = cli::replaced(text.substr(text.starts_with(utf8_mark) ? utf8_mark.size() : 0), "\r\n", "\n");
    declare_utf8(text);
    return std::string(old_bytes.starts_with(utf8_mark) ? utf8_mark : "") +
           (has_windows_line_ends(old_bytes) ? cli::replaced(text, "\n", "\r\n") : text);
}

} // namespace ebertan::studio
