#include "files/encoding.hpp"

#include "files/transcoding.hpp"
#include "foundation/diagnostics.hpp"
#include "foundation/spelling.hpp"
#include "foundation/values.hpp"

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

// As editors write it: `-- coding: windows-1250`, `// -*- mode: csharp; coding: cp1252 -*-`, or
// `-- vim: set fileencoding=latin2`. But `-- Coding: Martin` is only a comment.
std::string_view encoding_in_comment(std::string_view line) {
    constexpr std::string_view key = "coding";
    if (!line.starts_with("--") && !line.starts_with("//")) {
        return {};
    }
    for (size_t sign = line.find_first_of(":="); sign != std::string_view::npos;
         sign = line.find_first_of(":=", sign + 1)) {
        const std::string_view before = trim(line.substr(0, sign));
        const std::vector<std::string_view> after = split(line.substr(sign + 1), " \t;:");
        if (before.size() < key.size() ||
            !equal_ignoring_case(before.substr(before.size() - key.size()), key) || after.empty()) {
            continue;
        }
        // The system knows some by two letters, such as "no" and "is".
        const std::string_view name = after.front();
        const size_t digit = name.find_first_of("0123456789");
        if (digit != 0 &&
            (digit != std::string_view::npos || (name.size() > 2 && transcode("", std::string(name))))) {
            return name;
        }
    }
    return {};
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

// An editor that saves as UTF-8 leaves the old declaration. A few words of legacy text are valid UTF-8 too,
// such as "PÓŁ", but only as rare characters, so this looks for the first bytes of common ones.
void refuse_stale_declaration(std::string_view bytes, std::string_view declared, const std::string& file) {
    const auto starts_common_character = [](char letter) {
        const auto byte = static_cast<uint8_t>(letter);
        return (byte >= 0xC2 && byte <= 0xC5) || (byte >= 0xCE && byte <= 0xD1) || byte >= 0xE0;
    };
    const auto first =
        static_cast<size_t>(std::ranges::find_if(bytes, starts_common_character) - bytes.begin());
    const std::optional<Transcoded> as_utf8 = first == bytes.size() ? std::nullopt : transcode(bytes, "UTF-8");
    if (as_utf8 && as_utf8->is_whole) {
        throw InputError(
            {file, last_line(std::string(bytes.substr(0, first)))},
            fmt::format(
                "this line looks like UTF-8, but the file declares {}; save it as UTF-8, and declare that",
                declared));
    }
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
    if (!encoding.name.starts_with("UTF")) {
        refuse_stale_declaration(bytes, encoding.name, file);
    }
    std::string text = convert(bytes.substr(encoding.mark.size()), std::string(encoding.name), file);
    if (const size_t zero = text.find('\0'); zero != std::string::npos) {
        throw InputError({file, last_line(text.substr(0, zero))}, "this is not text: it holds a zero byte");
    }
    unify_line_ends(text);
    return text;
}

} // namespace ebertan::core
