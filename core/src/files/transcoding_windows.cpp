#include "files/transcoding.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <iterator>
#include <map>

#include <boost/nowide/utf/utf.hpp>
#include <windows.h>

namespace ebertan::core {
namespace {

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

// Of UTF-16 or UTF-32. Returns whether all of it is valid.
template <class Unit>
bool append_as_utf8(const std::basic_string<Unit>& units, std::string& text) {
    namespace utf = boost::nowide::utf;
    for (auto next = units.begin(); next != units.end();) {
        const utf::code_point code = utf::utf_traits<Unit>::decode(next, units.end());
        if (!utf::is_valid_codepoint(code)) {
            return false;
        }
        utf::utf_traits<char>::encode(code, std::back_inserter(text));
    }
    return true;
}

template <class Unit>
Transcoded from_units(std::string_view bytes, bool is_big_endian) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (size_t index = 0; index < units.size() * sizeof(Unit); ++index) {
        const size_t byte = is_big_endian ? index : index ^ (sizeof(Unit) - 1);
        Unit& unit = units[index / sizeof(Unit)];
        unit = static_cast<Unit>((unit << 8U) | static_cast<uint8_t>(bytes[byte]));
    }
    Transcoded result;
    result.is_whole = append_as_utf8(units, result.text) && bytes.size() % sizeof(Unit) == 0;
    return result;
}

// Windows does not say where a text goes wrong, so it is given a line at a time.
Transcoded from_code_page(std::string_view bytes, UINT code_page) {
    Transcoded result;
    for (std::wstring line; !bytes.empty() && result.is_whole;) {
        line.resize(std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1);
        const auto size = static_cast<int>(line.size());
        line.resize(
            MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes.data(), size, line.data(), size));
        bytes.remove_prefix(size);
        result.is_whole = !line.empty() && append_as_utf8(line, result.text);
    }
    return result;
}

} // namespace

std::optional<Transcoded> transcode(std::string_view bytes, const std::string& encoding) {
    const std::string name = lower_case(encoding);
    if (name.starts_with("utf-16") || name.starts_with("utf-32")) {
        return (name.starts_with("utf-16") ? from_units<char16_t> : from_units<char32_t>)(bytes,
                                                                                          name.ends_with("be"));
    }
    // The lowest numbers stand for this computer's own settings.
    const UINT code_page = code_page_of(name);
    if (code_page <= CP_THREAD_ACP || IsValidCodePage(code_page) == 0) {
        return std::nullopt;
    }
    return from_code_page(bytes, code_page);
}

} // namespace ebertan::core
