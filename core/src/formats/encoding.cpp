#include "formats/encoding.hpp"

#include "formats/transcoding.hpp"
#include "formats/values.hpp"
#include "foundation/diagnostics.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view name;
    std::string_view mark = {};
};

// UTF-32LE comes before UTF-16LE, whose mark begins its own.
constexpr std::array<Encoding, 5> marked_encodings{{{"UTF-8", utf8_mark},
                                                    {"UTF-32LE", "\xFF\xFE\0\0"sv},
                                                    {"UTF-32BE", "\0\0\xFE\xFF"sv},
                                                    {"UTF-16LE", "\xFF\xFE"},
                                                    {"UTF-16BE", "\xFE\xFF"}}};

// As editors write and read it: `-- coding: windows-1250`, or `// -*- coding: windows-1250 -*-`.
std::string_view encoding_in_comment(std::string_view line) {
    if (!line.starts_with("--") && !line.starts_with("//")) {
        return {};
    }
    std::vector<std::string_view> said;
    for (std::string_view word : split(line, " \t:=")) {
        word.remove_prefix(std::min(word.find_first_not_of("-/*"), word.size()));
        if (!word.empty()) {
            said.push_back(word);
        }
    }
    const bool declares = said.size() == 2 && line.find_first_of(":=") != std::string_view::npos &&
                          (equal_ignoring_case(said[0], "coding") || equal_ignoring_case(said[0], "encoding"));
    return declares ? said[1] : std::string_view();
}

std::string_view declared_encoding(std::string_view bytes) {
    constexpr size_t longest_comment = 200;
    bytes = trim(bytes);
    if (!equal_ignoring_case(bytes.substr(0, 5), "<?xml")) {
        const std::string_view start = bytes.substr(0, longest_comment);
        return encoding_in_comment(start.substr(0, start.find_first_of("\r\n")));
    }
    const std::string_view declaration = bytes.substr(0, bytes.find('>'));
    const size_t open = declaration.find_first_of("\"'", lower_case(declaration).find("encoding"));
    if (open == std::string_view::npos) {
        return {};
    }
    return trim(declaration.substr(open + 1, declaration.find(declaration[open], open + 1) - open - 1));
}

Encoding encoding_of(std::string_view bytes) {
    for (const Encoding& encoding : marked_encodings) {
        if (bytes.starts_with(encoding.mark)) {
            return encoding;
        }
    }
    // Our files start with an ASCII character, of which UTF-16 makes one zero byte and one other.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return {bytes[0] == '\0' ? "UTF-16BE" : "UTF-16LE"};
    }
    // A declaration that could be read byte by byte is not UTF-16, though .NET often writes that it is.
    const std::string_view declared = declared_encoding(bytes);
    return {declared.empty() || equal_ignoring_case(declared.substr(0, 3), "utf") ? "UTF-8" : declared};
}

void unify_line_ends(std::string& text) {
    size_t length = 0;
    char previous = '\0';
    for (const char letter : text) {
        if (letter != '\n' || previous != '\r') {
            text[length++] = letter == '\r' ? '\n' : letter;
        }
        previous = letter;
    }
    text.resize(length);
}

int last_line(std::string text) {
    unify_line_ends(text);
    return 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

std::string convert(std::string_view bytes, const std::string& encoding, const std::string& file) {
    std::optional<Transcoded> result = transcode(bytes, encoding);
    if (!result) {
        throw InputError({file, 1}, fmt::format(R"(unknown encoding "{}"; save the file as UTF-8)", encoding));
    }
    if (!result->is_whole) {
        throw InputError({file, last_line(result->text)},
                         fmt::format("this line is not valid {}; save the file as UTF-8", encoding));
    }
    return std::move(result->text);
}

} // namespace

std::string decode_text(std::string_view bytes, const std::string& file) {
    const Encoding encoding = encoding_of(bytes);
    std::string text = convert(bytes.substr(encoding.mark.size()), std::string(encoding.name), file);
    if (const size_t zero = text.find('\0'); zero != std::string::npos) {
        throw InputError({file, last_line(text.substr(0, zero))}, "this is not text: it holds a zero byte");
    }
    unify_line_ends(text);
    return text;
}

} // namespace ebertan::core
