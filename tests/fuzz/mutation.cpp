#include "fuzz/mutation.hpp"

#include "support/folder.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <random>
#include <sstream>
#include <string_view>

namespace ebertan::fuzz {
namespace {

using namespace std::string_view_literals;

constexpr std::array edge_texts{""sv,           "0"sv,
                                "-0"sv,         "1"sv,
                                "-1"sv,         "0.5"sv,
                                "2"sv,          "31"sv,
                                "255"sv,        "360"sv,
                                "1000"sv,       "10000"sv,
                                "65535"sv,      "1e6"sv,
                                "1e9"sv,        "-1e9"sv,
                                "1e38"sv,       "1e300"sv,
                                "1e-6"sv,       "1e-30"sv,
                                "1e-44"sv,      "1e-300"sv,
                                "2147483647"sv, "-2147483648"sv,
                                "4294967295"sv, "18446744073709551615"sv,
                                "nan"sv,        "100%"sv};

// With seven bits to a byte. Zigzag makes the two next to 2^32 the ends of a signed number.
constexpr std::array edge_numbers{"\xFF\x01"sv,
                                  "\xFF\xFF\x03"sv,
                                  "\x80\x80\x04"sv,
                                  "\xFF\xFF\xFF\xFF\x07"sv,
                                  "\xFE\xFF\xFF\xFF\x0F"sv,
                                  "\xFF\xFF\xFF\xFF\x0F"sv,
                                  "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x01"sv};

// As floats: NaN, infinity, the largest of each sign, 10^10, the smallest, and -1. Then as whole numbers.
constexpr std::array edge_words{
    "\0\0\xC0\x7F"sv, "\0\0\x80\x7F"sv, "\xFF\xFF\x7F\x7F"sv, "\xFF\xFF\x7F\xFF"sv, "\xF9\x02\x15\x50"sv,
    "\1\0\0\0"sv,     "\0\0\x80\xBF"sv, "\xFF\xFF\xFF\x7F"sv, "\0\0\0\x80"sv,       "\xFF\xFF\xFF\xFF"sv};

constexpr std::string_view word_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_";

class Mutation {
public:
    Mutation(std::string& input, uint32_t seed) : input_(input), start_(input.find('\n') + 1), random_(seed) {}

    bool apply() {
        if (start_ >= input_.size() || below(4) == 0) {
            return false;
        }
        const bool is_text = input_.find('\0') == std::string::npos;
        for (size_t left = below(4) == 0 ? 2 : 1; left > 0 && start_ < input_.size(); --left) {
            is_text ? change_text() : change_field();
        }
        return true;
    }

    void change_bytes(const std::vector<std::string>& words) {
        if (start_ >= input_.size()) {
            return;
        }
        const size_t choice = below(words.empty() ? 5 : 10);
        const size_t at = anywhere();
        const size_t length = 1 + below(12);
        if (choice == 0) {
            input_[at] = static_cast<char>(static_cast<uint8_t>(input_[at]) ^ (1U << below(8)));
        } else if (choice == 1) {
            input_.erase(at, length);
        } else if (choice == 2) {
            input_.insert(at, input_.substr(anywhere(), length));
        } else if (choice == 3) {
            input_.replace(at, length, input_.substr(anywhere(), length));
        } else if (choice == 4) {
            const size_t digit = std::min(input_.find_first_of("0123456789", at), input_.size() - 1);
            input_[digit] = static_cast<char>('0' + below(10));
        } else if (choice < 8) {
            input_.insert(std::min(input_.find_first_of(" \">", at), input_.size()),
                          words[below(words.size())]);
        } else {
            const auto [start, count] = run_of(word_letters);
            input_.replace(start, count, words[below(words.size())]);
        }
    }

private:
    size_t below(size_t bound) { return random_() % bound; }
    size_t anywhere() { return start_ + below(input_.size() - start_); }

    // The start and the length of the run of `letters` that is next after a random place.
    std::pair<size_t, size_t> run_of(std::string_view letters) {
        const size_t inside = std::min(input_.find_first_of(letters, anywhere()), input_.size());
        const size_t start = std::max(input_.find_last_not_of(letters, inside) + 1, start_);
        return {start, std::min(input_.find_first_not_of(letters, start), input_.size()) - start};
    }

    std::pair<size_t, size_t> any_line() {
        const size_t inside = anywhere();
        const size_t start = inside == 0 ? 0 : input_.rfind('\n', inside - 1) + 1;
        return {start, std::min(input_.find('\n', start), input_.size() - 1) + 1 - start};
    }

    void change_text() {
        const size_t choice = below(8);
        if (choice < 5) {
            const auto [start, length] = run_of("0123456789.-");
            input_.replace(start, length, edge_texts[below(edge_texts.size())]);
        } else if (choice == 5) {
            const auto [from, count] = run_of(word_letters);
            const auto [start, length] = run_of(word_letters);
            input_.replace(start, length, input_.substr(from, count));
        } else if (const auto [start, length] = any_line(); choice == 6) {
            input_.erase(start, length);
        } else {
            input_.insert(any_line().first, input_.substr(start, length));
        }
    }

    // Much of a save is names and empty tables.
    size_t any_field() {
        const auto is_letter = [](char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; };
        size_t at = anywhere();
        for (int tries = 0; tries < 4; ++tries, at = anywhere()) {
            const std::string_view ahead = std::string_view(input_).substr(at, 16);
            if (ahead.find_first_not_of('\0') != std::string_view::npos &&
                !std::ranges::all_of(ahead.substr(0, 2), is_letter)) {
                break;
            }
        }
        return at;
    }

    void change_field() {
        const size_t at = any_field();
        const size_t choice = below(3);
        if (choice == 0) {
            input_[at] = static_cast<char>(below(below(2) == 0 ? 4 : 128));
        } else if (choice == 1) {
            input_.replace(at, 1, edge_numbers[below(edge_numbers.size())]);
        } else {
            input_.replace(at, 4, edge_words[below(edge_words.size())]);
        }
    }

    std::string& input_;
    size_t start_; // of what follows the file's name
    std::mt19937 random_;
};

} // namespace

bool mutate_in_shape(std::string& input, uint32_t seed) {
    return Mutation(input, seed).apply();
}

// The first draw of a seed that `mutate_in_shape` has turned down is no longer random.
void mutate_bytes(std::string& input, uint32_t seed, const std::vector<std::string>& words) {
    Mutation(input, ~seed).change_bytes(words);
}

std::vector<std::string> words_in(const std::filesystem::path& dictionary) {
    std::vector<std::string> words;
    std::istringstream lines(std::filesystem::exists(dictionary) ? test::read_file(dictionary) : "");
    for (std::string line; std::getline(lines, line);) {
        std::string& word = words.emplace_back();
        for (size_t at = 1; at < line.rfind('"') && line.starts_with('"'); ++at) {
            if (line.compare(at, 2, "\\x") == 0) {
                word += static_cast<char>(std::stoi(line.substr(at + 2, 2), nullptr, 16));
                at += 3;
            } else {
                at += line[at] == '\\' ? 1 : 0;
                word += line[at];
            }
        }
    }
    return words;
}

} // namespace ebertan::fuzz
