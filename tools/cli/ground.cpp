#include "ground.hpp"

#include "utf8_path.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

namespace ebertan::cli {

bool is_scenario(const std::string& name) {
    const std::filesystem::path path = utf8_path(name);
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return path.extension() == ".xml" || !(path.has_extension() || path.has_parent_path());
    }
    const FileKind kind = file_kind(path);
    return kind == FileKind::Scenario || kind == FileKind::TiledMap || kind == FileKind::OtherXml;
}

void expect_ground(const std::string& name) {
    expect_scenario(name, {FileKind::Map, FileKind::Scenario, FileKind::TiledMap});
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
