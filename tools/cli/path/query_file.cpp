#include "path/query_file.hpp"

#include "ground.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <span>
#include <sstream>
#include <utility>

namespace ebertan::cli {
namespace {

using Words = std::vector<std::string>;

Words words_of(const std::string& line) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    std::istringstream stream(line.substr(line.starts_with(utf8_mark) ? utf8_mark.size() : 0));
    return {std::istream_iterator<std::string>(stream), {}};
}

class QueryReader {
public:
    QueryReader(std::string file, uint32_t width, uint32_t depth)
        : file_(std::move(file)), stream_(utf8_path(file_)), width_(width), depth_(depth) {}

    std::vector<PublishedQuery> read() {
        if (std::error_code ignored; !stream_ || std::filesystem::is_directory(utf8_path(file_), ignored)) {
            throw std::runtime_error(fmt::format(R"(cannot read the queries "{}")", file_));
        }
        const Words header = next_words();
        if (header.size() != 2 || header[0] != "version" || number_in<double>(header[1]) != 1) {
            throw std::runtime_error(here() + R"( a .scen file starts with "version 1" or "version 1.0")");
        }
        std::vector<PublishedQuery> queries;
        for (Words words = next_words(); !words.empty(); words = next_words()) {
            queries.push_back(read_query(words));
        }
        return queries;
    }

private:
    [[nodiscard]] std::string here() const { return fmt::format("{}:{}:", file_, std::max(line_, 1)); }

    // Of the next line that has any.
    Words next_words() {
        Words words;
        for (std::string line; words.empty() && std::getline(stream_, line); ++line_) {
            words = words_of(line);
        }
        return words;
    }

    template <class Number>
    [[nodiscard]] Number field(const std::string& word, std::string_view name) const {
        if (const auto number = number_in<Number>(word)) {
            return *number;
        }
        throw std::runtime_error(fmt::format(R"({} the {} "{}" is not a {}number)", here(), name, word,
                                             std::is_integral_v<Number> ? "whole " : ""));
    }

    PublishedQuery read_query(const Words& words) {
        if (words.size() < 9) {
            throw std::runtime_error(
                fmt::format("{} a query has 9 fields (bucket, map, width, height, start x and y, "
                            "goal x and y, length), not {}",
                            here(), words.size()));
        }
        const auto numbers = std::span(words).last(7); // the map's name may have spaces
        const auto width = field<uint32_t>(numbers[0], "width");
        const auto depth = field<uint32_t>(numbers[1], "height");
        if ((width != width_ || depth != depth_) && !std::exchange(has_warned_, true)) {
            complain(fmt::format("warning: {} this query is for a map of {} by {} cells, not {} by {}", here(),
                                 width, depth, width_, depth_));
        }
        const PublishedQuery query{
            {field<int32_t>(numbers[2], "start x"), field<int32_t>(numbers[3], "start y")},
            {field<int32_t>(numbers[4], "goal x"), field<int32_t>(numbers[5], "goal y")},
            field<double>(numbers[6], "length")};
        check_on_map(query.from, width_, depth_, here() + " the start");
        check_on_map(query.to, width_, depth_, here() + " the goal");
        return query;
    }

    std::string file_;
    std::ifstream stream_;
    uint32_t width_;
    uint32_t depth_;
    int line_ = 0;
    bool has_warned_ = false;
};

} // namespace

std::vector<PublishedQuery> read_queries(const std::string& file, uint32_t width, uint32_t depth) {
    return QueryReader(file, width, depth).read();
}

} // namespace ebertan::cli
