#include "spellings/rewritings.hpp"

#include <regex>

namespace ebertan::test {
namespace {

using Change = std::function<std::string(const std::string&)>;

Change substituting(const std::string& pattern, const std::string& replacement) {
    return [=](const std::string& text) { return substituted(text, pattern, replacement); };
}

// Changes what the first group of each match holds.
Change changing(const std::string& pattern, const Change& change) {
    return [expression = std::regex(pattern), change](const std::string& text) {
        std::string result;
        auto rest = text.begin();
        for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end; ++match) {
            result.append(rest, (*match)[1].first).append(change(match->str(1)));
            rest = (*match)[1].second;
        }
        return result.append(rest, text.end());
    };
}

Change both(const Change& first, const Change& second) {
    return [=](const std::string& text) { return second(first(text)); };
}

Change in_utf16(bool is_big_endian) {
    return [=](const std::string& text) {
        std::string bytes = is_big_endian ? "\xFE\xFF" : "\xFF\xFE";
        // Š and š are U+0160 and U+0161, and so C5 A0 and C5 A1 in UTF-8.
        char high = 0;
        for (const char byte : substituted(text, "UTF-8", "UTF-16")) {
            if (byte == '\xC5') {
                high = 1;
                continue;
            }
            const char low = high == 0 ? byte : static_cast<char>(byte - '\xA0' + '\x60');
            bytes += is_big_endian ? std::string{high, low} : std::string{low, high};
            high = 0;
        }
        return bytes;
    };
}

Rewriting in_code_page(const std::string& name, const std::string& capital, const std::string& small) {
    return {name, [=](const std::string& text) {
                const std::string comment = text.find("using ") == std::string::npos ? "-- " : "// ";
                const std::string declared = text.starts_with("<?xml")
                                                 ? substituted(text, "UTF-8", name)
                                                 : comment + "coding: " + name + '\n' + text;
                return substituted(substituted(declared, "Š", capital), "š", small);
            }};
}

} // namespace

std::string substituted(const std::string& text, const std::string& pattern, const std::string& replacement) {
    return std::regex_replace(text, std::regex(pattern), replacement);
}

std::string in_capitals(const std::string& text) {
    std::string capitals = substituted(text, "š", "Š");
    for (char& letter : capitals) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return capitals;
}

std::vector<Rewriting> ways_of_saving() {
    return {{"a byte-order mark", [](const std::string& text) { return "\xEF\xBB\xBF" + text; }},
            {"UTF-16LE", in_utf16(false)},
            {"UTF-16BE", in_utf16(true)},
            in_code_page("windows-1250", "\x8A", "\x9A"),
            in_code_page("windows-1252", "\x8A", "\x9A"),
            in_code_page("windows-1257", "\xD0", "\xF0"),
            {"CRLF", substituting("\n", "\r\n")},
            {"CR", substituting("\n", "\r")}};
}

std::vector<Rewriting> ways_of_typing() {
    const std::string file_names =
        R"((?:<Character>|<Actions>|<Mover>|<Script>|<TaskScript>|<Story [^>]*>|heights="|terrain="|dialogue="|extends=")([^<"]+))";
    return {{"elements in capitals", changing(R"(</?(\w+))", in_capitals)},
            {"closing tags in capitals", changing(R"(</(\w+))", in_capitals)},
            {"attributes in capitals", changing(R"(\s(\w+)=")", in_capitals)},
            {"file names in capitals", changing(file_names, in_capitals)},
            {"fixed words in capitals",
             changing(R"re((?:\s(?:who|memory|doing|event|order)="|\{|<Type>|>(?=impassable))(\w+))re",
                      in_capitals)},
            {"spaces around values", both(substituting(R"re(="([^"]*)")re", "= \" $1\t\""),
                                          substituting(R"(>([^<>\n]+)</)", ">\n  $1 </"))},
            {"decimal commas", substituting(R"((["> ]\d+)\.(\d\d?["< ]))", "$1,$2")},
            {"exponents", substituting(R"(([">]\d+)0(["<]))", "$1e1$2")},
            {"plus signs", substituting(R"((="|>|> |\()(\d))", "$1+$2")},
            {"yes and no", both(substituting(R"("true")", R"("Yes")"), substituting(R"("false")", R"("no")"))},
            {"1 and 0", both(substituting(R"("true")", R"("1")"), substituting(R"("false")", R"("0")"))},
            {"backslashes", substituting(R"("maps/)", R"("maps\)")}};
}

} // namespace ebertan::test
