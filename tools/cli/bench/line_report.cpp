#include "bench/line_report.hpp"

#include "file_bytes.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <sstream>

namespace ebertan::cli {
namespace {

// Empty if the file cannot be read: its name and line still lead there.
std::string code_at(const LineRow& row) {
    std::istringstream code;
    try {
        code.str(file_bytes(utf8_path(row.file)));
    } catch (const std::runtime_error&) {
        return "";
    }
    std::string line;
    for (uint32_t number = 0; number < row.line; ++number) {
        if (!std::getline(code, line)) {
            return "";
        }
    }
    line = replaced(line, "\t", " ");
    line.erase(line.find_last_not_of(" \r") + 1).erase(0, line.find_first_not_of(' '));
    constexpr size_t most_columns = 70;
    const std::string start = fmt::format("{:.{}}", printable(line), most_columns);
    return start == printable(line) ? start : start + "…";
}

} // namespace

void print_slowest_lines(std::string_view behaviour, const std::vector<LineRow>& lines) {
    constexpr size_t most_lines = 6;
    if (lines.empty()) {
        return;
    }
    Table table({{"line"}, numbers("of its time"), {""}, {""}});
    for (const LineRow& row : std::span(lines).first(std::min(lines.size(), most_lines))) {
        const std::string_view name = std::string_view(row.file).substr(row.file.find_last_of("/\\") + 1);
        table.add({fmt::format("{}:{}", name, row.line), decimal(100 * row.share, 0, "%"), bar(row.share, 10),
                   code_at(row)});
    }
    fmt::print("\nThe slowest lines of {}, from a run that timed each line\n\n", printable(behaviour));
    table.print();
}

Json lines_json(const std::vector<LineRow>& lines) {
    Json::Array array;
    for (const LineRow& row : lines) {
        array.emplace_back(Json::Object{{"file", row.file}, {"line", row.line}, {"share", row.share}});
    }
    return array;
}

} // namespace ebertan::cli
