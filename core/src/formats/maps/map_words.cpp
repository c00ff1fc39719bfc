#include "formats/maps/map_words.hpp"

#include "files/encoding.hpp"

#include <algorithm>

namespace ebertan::core {

MapWords::MapWords(const MapFile& file) : file_(&file), rest_(without_mark(file.bytes)) {}

std::string_view MapWords::next() {
    skip_to(rest_.find_first_not_of(spaces));
    while (rest_.starts_with('#')) {
        rest_ = rest();
        skip_to(rest_.find_first_not_of(spaces));
    }
    // As in 1.#QNAN, which is how older programs for Windows print what is no number.
    const size_t start = rest_.starts_with("1.#") || rest_.starts_with("-1.#") ? rest_.find('#') + 1 : 0;
    const std::string_view word = rest_.substr(0, rest_.find_first_of(ends, start));
    skip_to(word.size());
    return word;
}

std::string_view MapWords::rest() const {
    return rest_.starts_with('#') ? rest_.substr(std::min(rest_.find_first_of("\r\n"), rest_.size())) : rest_;
}

InputError MapWords::fault(std::string_view cause) const {
    const std::string_view passed = file_->bytes.substr(0, file_->bytes.size() - rest_.size());
    return {{file_->name, 1 + static_cast<int>(std::count(passed.begin(), passed.end(), '\n'))}, cause};
}

int64_t MapWords::whole_number(std::string_view name, Range range) {
    return value(name, [range](std::string_view word) { return parse_whole_number(word, range); });
}

void MapWords::skip_to(size_t position) {
    rest_.remove_prefix(std::min(position, rest_.size()));
}

} // namespace ebertan::core
