#include "output/text.hpp"

#include "output/messages.hpp"
#include "output/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdio>

namespace ebertan::cli {
namespace {

bool steers_terminal(uint32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool breaks_or_reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    const bool sets_direction = code == 0x61C || code == 0x200E || code == 0x200F;
    return control || breaks_or_reorders || sets_direction;
}

struct Character {
    uint32_t code;
    std::string_view bytes;
};

// A byte that is not UTF-8 counts as a character of its own, with this code.
constexpr uint32_t no_character = 0x110000;

Character take_character(std::string_view& text) {
    const auto first = static_cast<uint8_t>(text.front());
    const auto length = static_cast<size_t>(std::countl_one(first));
    Character character{length == 0 ? first : no_character, text.substr(0, 1)};
    if (length >= 2 && length <= std::min<size_t>(4, text.size())) {
        uint32_t code = first & (0x7FU >> length);
        bool is_whole = true;
        for (const char next : text.substr(1, length - 1)) {
            const auto byte = static_cast<uint8_t>(next);
            is_whole = is_whole && std::countl_one(byte) == 1;
            code = (code << 6U) | (byte & 0x3FU);
        }
        constexpr std::array<uint32_t, 5> least_code{0, 0, 0x80, 0x800, 0x10000};
        const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
        if (is_whole && code >= least_code[length] && code < no_character && !is_surrogate) {
            character = {code, text.substr(0, length)};
        }
    }
    text.remove_prefix(character.bytes.size());
    return character;
}

} // namespace

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const auto [code, bytes] = take_character(text);
        if (code != no_character && !steers_terminal(code)) {
            shown += bytes;
            continue;
        }
        for (const char byte : bytes) {
            shown += fmt::format("\\x{:02x}", static_cast<uint8_t>(byte));
        }
    }
    return shown;
}

std::string printable_json(std::string_view json) {
    std::string shown;
    shown.reserve(json.size());
    while (!json.empty()) {
        if (const auto [code, bytes] = take_character(json); steers_terminal(code)) {
            shown += fmt::format("\\u{:04x}", code);
        } else {
            shown += bytes;
        }
    }
    return shown;
}

void complain(std::string_view message) noexcept {
    std::fflush(stdout);
    Progress::erase();
    const std::string lines = with_arguments_unbroken(message);
    for (std::string_view rest = lines; !rest.empty();) {
        const std::string_view line = first_line(rest);
        std::fprintf(stderr, "%s\n", printable(line).c_str());
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
}

std::string grouped(uint64_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string counted(uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string decimal(std::optional<double> number, int places, std::string_view unit) {
    return number ? fmt::format("{:.{}f}{}", *number, places, unit) : "-";
}

std::string game_time(uint64_t tick, uint32_t tick_rate) {
    const uint64_t tenths = tick * 10 / tick_rate;
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::string hash_text(uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::string bar(double share, size_t width) {
    constexpr std::array part_blocks{" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto eighths =
        static_cast<size_t>(std::ceil(std::clamp(share, 0.0, 1.0) * 8 * static_cast<double>(width)));
    std::string blocks;
    for (size_t column = 0; column < eighths / 8; ++column) {
        blocks += "█";
    }
    return eighths == 8 * width ? blocks : blocks + part_blocks.at(eighths % 8);
}

std::string lower_case(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

std::string replaced(std::string_view original, std::string_view mark, std::string_view value) {
    std::string text(original);
    for (size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + value.size())) {
        text.replace(at, mark.size(), value);
    }
    return text;
}

void append_item(std::string& list, std::string_view item, std::string_view separator) {
    if (!list.empty()) {
        list += separator;
    }
    list += item;
}

} // namespace ebertan::cli
