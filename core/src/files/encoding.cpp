#include "files/encoding.hpp"

#include "accents.hpp"
#include "files/transcoding.hpp"
#include "foundation/diagnostics.hpp"
#include "foundation/spelling.hpp"
#include "foundation/values.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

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

// By `<?xml ... encoding="NAME"?>`, or by a script's first line, `-- coding: NAME` or `// coding: NAME`.
std::string_view declared_encoding(std::string_view bytes) {
    bytes = trim(bytes);
    if (!equal_ignoring_case(bytes.substr(0, 5), "<?xml")) {
        constexpr size_t longest_line = 200;
        const std::string_view start = bytes.substr(0, longest_line);
        const std::vector<std::string_view> words = split(start.substr(0, start.find_first_of("\r\n")), " \t");
        const bool declares =
            words.size() == 3 && (words[0] == "--" || words[0] == "//") && words[1] == "coding:";
        return declares ? words[2] : "";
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
    // So the first bytes have settled which UTF it can be, and a declaration only chooses a legacy encoding.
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
        throw InputError(
            {file, last_line(result->text)},
            fmt::format("this line is not valid {}; save the file as UTF-8, or declare its encoding",
                        encoding));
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
    return composed(std::move(text));
}

} // namespace ebertan::core
