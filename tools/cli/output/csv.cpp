#include "output/csv.hpp"

#include "output/text.hpp"

#include <fmt/core.h>

namespace ebertan::cli {

std::string csv_text(const char* text) {
    std::string field = printable(or_empty(text));
    const size_t start = field.find_first_not_of(' ');
    if (start != std::string::npos && field.find_first_of("=+-@") == start) {
        field.insert(field.begin(), '\'');
    }
    // In many locales a spreadsheet parts fields at semicolons.
    if (field.find_first_of(",;\"") == std::string::npos) {
        return field;
    }
    return '"' + replaced(field, "\"", "\"\"") + '"';
}

std::string csv_number(std::optional<double> number) {
    return number ? fmt::format("{:g}", *number) : "";
}

std::string csv_line(std::initializer_list<std::string_view> fields) {
    std::string line;
    for (const std::string_view field : fields) {
        line += field;
        line += ',';
    }
    line.back() = '\n';
    return line;
}

} // namespace ebertan::cli
