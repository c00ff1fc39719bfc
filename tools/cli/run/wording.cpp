#include "run/wording.hpp"

#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace ebertan::cli {
namespace {

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

std::string plural(const std::string& noun) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> endings{{{"lf", "lves"},
                                                                                    {"man", "men"},
                                                                                    {"ry", "ries"},
                                                                                    {"s", "ses"},
                                                                                    {"x", "xes"},
                                                                                    {"ch", "ches"},
                                                                                    {"sh", "shes"}}};
    for (const auto& [one, many] : endings) {
        if (noun.ends_with(one)) {
            return noun.substr(0, noun.size() - one.size()).append(many);
        }
    }
    return noun + 's';
}

} // namespace

std::string words_of(std::string_view name) {
    std::string words;
    for (const char letter : name) {
        if (is_capital(letter) && !words.empty() && is_small(words.back())) {
            words += ' ';
        }
        words += letter == '_' ? ' ' : letter;
    }
    return !name.empty() && is_small(name.front()) ? lower_case(words) : words;
}

std::string place_name(std::string_view name) {
    const std::string words = words_of(name);
    const bool is_proper = !words.empty() && !is_small(words.front()) && words.find(' ') == std::string::npos;
    return is_proper || lower_case(words).starts_with("the ") ? words : "the " + words;
}

std::string capitalised(std::string text) {
    if (!text.empty() && is_small(text.front())) {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string some(size_t count, const std::string& noun) {
    constexpr std::array numbers{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    if (count == 1) {
        return (noun.find_first_of("aeiou") == 0 ? "an " : "a ") + noun;
    }
    return (count < numbers.size() ? numbers[count] : grouped(count)) + ' ' + plural(noun);
}

std::string listed(const std::vector<std::string>& items, std::string_view before_last) {
    std::string list;
    for (const std::string& item : items) {
        append_item(list, item, &item == &items.back() ? before_last : ", ");
    }
    return list;
}

std::string_view title_or_default(std::string_view title) {
    return title.empty() ? "Untitled" : title;
}

std::string clock_time(uint32_t tick, uint32_t tick_rate) {
    const uint32_t seconds = tick / tick_rate;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void print_paragraph(std::string_view text) {
    constexpr size_t widest = 94;
    std::istringstream words(printable(text));
    std::string line;
    for (std::string word; words >> word;) {
        if (!line.empty() && line.size() + word.size() >= widest) {
            fmt::print("  {}\n", line);
            line.clear();
        }
        append_item(line, word, " ");
    }
    if (!line.empty()) {
        fmt::print("  {}\n\n", line);
    }
}

} // namespace ebertan::cli
