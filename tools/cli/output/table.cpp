#include "output/table.hpp"

#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

// fmt knows which characters are two columns wide, and tells through the padding that it adds.
size_t width_of(const std::string& text) {
    const size_t field = text.size();
    const size_t padding = fmt::format("{:{}}", text, field).size() - text.size();
    return field - padding;
}

void print_row(const std::vector<Table::Column>& columns, const std::vector<size_t>& widths,
               const std::vector<std::string>& cells) {
    std::string line;
    for (size_t column = 0; column < columns.size(); ++column) {
        if (widths[column] != 0) {
            const std::string padding(widths[column] - width_of(cells[column]), ' ');
            line += "  ";
            line +=
                columns[column].align == Table::Align::Left ? cells[column] + padding : padding + cells[column];
        }
    }
    line.erase(line.find_last_not_of(' ') + 1);
    if (!line.empty()) {
        fmt::print("{}\n", line);
    }
}

} // namespace

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {}

void Table::add(std::vector<std::string> cells) {
    std::ranges::transform(cells, cells.begin(), printable);
    rows_.push_back(std::move(cells));
}

void Table::print() const {
    std::vector<std::string> headings;
    std::vector<size_t> widths;
    for (size_t column = 0; column < columns_.size(); ++column) {
        size_t width = 0;
        for (const auto& row : rows_) {
            width = std::max(width, width_of(row.at(column)));
        }
        headings.push_back(printable(columns_[column].heading));
        widths.push_back(width == 0 ? 0 : std::max(width, width_of(headings.back())));
    }
    print_row(columns_, widths, headings);
    for (const auto& row : rows_) {
        print_row(columns_, widths, row);
    }
}

} // namespace ebertan::cli
