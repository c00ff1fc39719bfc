#include "output/csv.hpp"

#include "output/text.hpp"

#include <fmt/format.h>

namespace ebertan::cli {

std::string csv_text(const char* text) {
    // In many locales a spreadsheet parts fields at semicolons, even within what is quoted here.
    std::string field;
    bool starts_cell = true;
    for (const char letter : printable(or_empty(text))) {
        if (starts_cell && std::string_view("=+-@").find(letter) != std::string_view::npos) {
            field.insert(field.rfind(';') + 1, 1, '\'');
        }
        starts_cell = letter == ';' || (starts_cell && (letter == ' ' || letter == '"'));
        field += letter;
    }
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
