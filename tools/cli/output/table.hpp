#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ebertan::cli {

// Aligned columns on standard output. Cells may hold users' text.
class Table {
public:
    enum class Align : uint8_t { Left, Right };

    struct Column {
        std::string heading;
        Align align = Align::Left;
    };

    explicit Table(std::vector<Column> columns);

    // A cell for each column.
    void add(std::vector<std::string> cells);

    // Leaves out a column whose cells are all empty, and the headings if they all are.
    void print() const;

private:
    std::vector<Column> columns_;
    std::vector<std::vector<std::string>> rows_;
};

inline Table::Column numbers(std::string heading) {
    return {std::move(heading), Table::Align::Right};
}

} // namespace ebertan::cli
