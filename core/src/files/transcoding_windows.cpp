#include "files/transcoding.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>

#include <windows.h>

namespace ebertan::core {
namespace {

// Windows converts only to and from UTF-16.
struct WideText {
    std::wstring units;
    bool is_whole = true;
};

// Windows knows encodings by number alone. 0 for a name that has none.
UINT code_page_of(const std::string& name) {
    const std::map<std::string_view, UINT> named{
        {"utf-8", CP_UTF8}, {"ascii", 20127},  {"us-ascii", 20127}, {"latin1", 28591}, {"latin2", 28592},
        {"koi8-r", 20866},  {"koi8-u", 21866}, {"shift_jis", 932},  {"euc-jp", 20932}, {"euc-kr", 949},
        {"gbk", 936},       {"gb2312", 936},   {"gb18030", 54936},  {"big5", 950}};
    if (const auto found = named.find(name); found != named.end()) {
        return found->second;
    }
    const std::map<std::string_view, UINT> families{
        {"windows-", 0}, {"cp", 0}, {"ibm", 0}, {"iso-8859-", 28590}};
    for (const auto& [family, base] : families) {
        const char* end = name.data() + name.size();
        if (UINT number = 0;
            name.starts_with(family) && std::from_chars(name.data() + family.size(), end, number).ptr == end) {
            return base + number;
        }
    }
    return 0;
}

// Windows does not say where a text goes wrong, so it is given a line at a time.
template <class Letter>
std::basic_string_view<Letter> take_line(std::basic_string_view<Letter>& text) {
    const auto end = std::ranges::find_if(text, [](Letter letter) { return letter == '\n' || letter == '\r'; });
    const auto line = text.substr(0, static_cast<size_t>(end - text.begin()) + 1);
    text.remove_prefix(line.size());
    return line;
}

WideText from_code_page(std::string_view bytes, UINT code_page) {
    WideText wide{std::wstring(bytes.size(), L'\0')};
    size_t length = 0;
    while (!bytes.empty() && wide.is_whole) {
        const std::string_view line = take_line(bytes);
        const auto size = static_cast<int>(line.size());
        const int made =
            MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, line.data(), size, &wide.units[length], size);
        length += static_cast<size_t>(made);
        wide.is_whole = made > 0;
    }
    wide.units.resize(length);
    return wide;
}

// UTF-16 and UTF-32, whose units are `width` bytes.
WideText from_units(std::string_view bytes, size_t width, bool is_big_endian) {
    WideText wide;
    for (; bytes.size() >= width; bytes.remove_prefix(width)) {
        uint32_t code = 0;
        for (size_t index = 0; index < width; ++index) {
            code = (code << 8U) | static_cast<uint8_t>(bytes[is_big_endian ? index : width - 1 - index]);
        }
        if (code > 0x10FFFF) {
            break;
        }
        if (code > 0xFFFF) {
            wide.units += static_cast<wchar_t>(0xD800 + ((code - 0x10000) >> 10U));
            code = 0xDC00 + (code & 0x3FFU);
        }
        wide.units += static_cast<wchar_t>(code);
    }
    wide.is_whole = bytes.empty();
    return wide;
}

Transcoded from_wide(const WideText& wide) {
    Transcoded result{.is_whole = wide.is_whole};
    std::string buffer;
    for (std::wstring_view units = wide.units; !units.empty();) {
        const std::wstring_view line = take_line(units);
        buffer.resize(3 * line.size());
        const int made =
            WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, line.data(), static_cast<int>(line.size()),
                                buffer.data(), static_cast<int>(buffer.size()), nullptr, nullptr);
        if (made == 0) {
            result.is_whole = false;
            break;
        }
        result.text.append(buffer, 0, static_cast<size_t>(made));
    }
    return result;
}

} // namespace

std::optional<Transcoded> transcode(std::string_view bytes, const std::string& encoding) {
    const std::string name = lower_case(encoding);
    if (name.starts_with("utf-16") || name.starts_with("utf-32")) {
        return from_wide(from_units(bytes, name.starts_with("utf-16") ? 2 : 4, name.ends_with("be")));
    }
    // The lowest numbers stand for this computer's own settings.
    const UINT code_page = code_page_of(name);
    if (code_page <= CP_THREAD_ACP || IsValidCodePage(code_page) == 0) {
        return std::nullopt;
    }
    return from_wide(from_code_page(bytes, code_page));
}

} // namespace ebertan::core
