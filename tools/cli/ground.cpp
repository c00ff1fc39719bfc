#include "ground.hpp"

#include "utf8_path.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <utility>

namespace ebertan::cli {

bool is_scenario(const std::string& name) {
    const std::filesystem::path path = utf8_path(name);
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return path.extension() == ".xml" || !(path.has_extension() || path.has_parent_path());
    }
    using namespace std::string_view_literals;
    constexpr std::string_view marks_and_spaces = "\xEF\xBB\xBF\xFE\xFF\0 \t\r\n"sv;
    constexpr size_t most_read = 65536;
    std::string start(most_read, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), most_read);
    std::erase_if(start, [&](char byte) { return marks_and_spaces.find(byte) != std::string_view::npos; });
    std::ranges::transform(start, start.begin(),
                           [](unsigned char byte) { return static_cast<char>(std::tolower(byte)); });
    if (path.extension() == ".xml" || path.extension() == ".tmx") {
        return start.empty() || start.starts_with('<');
    }
    // A raw map may start with any byte.
    return start.starts_with("<?xml") ||
           (start.starts_with('<') && start.find("<scenario") != std::string::npos);
}

Option cell_option(std::string name, std::optional<ebt_cell>& value, std::string help) {
    auto take = [name, &value](std::string_view text) {
        const size_t comma = text.find(',');
        const auto x = number_in<int32_t>(text.substr(0, comma));
        const auto z = number_in<int32_t>(text.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !z) {
            throw UsageError(fmt::format(R"({} takes a cell such as 4,16, not "{}")", name, text));
        }
        value = ebt_cell{*x, *z};
    };
    return {std::move(name), "X,Z", std::move(help), std::move(take)};
}

void check_on_map(ebt_cell cell, uint32_t width, uint32_t depth, const std::string& subject) {
    if (cell.x < 0 || cell.z < 0 || std::cmp_greater_equal(cell.x, width) ||
        std::cmp_greater_equal(cell.z, depth)) {
        throw std::runtime_error(fmt::format("{} {},{} is off the map, which runs from 0,0 to {},{}", subject,
                                             cell.x, cell.z, width - 1, depth - 1));
    }
}

} // namespace ebertan::cli
