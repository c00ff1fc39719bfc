#include "formats/tiled/json_tree.hpp"

#include "accents.hpp"
#include "foundation/limits.hpp"
#include "foundation/values.hpp"

#include <algorithm>
#include <istream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ebertan::core {
namespace {

// An array and an object stand for each level of elements.
constexpr Limit json_nesting{64, "levels of arrays and objects"};
constexpr Limit json_values{limits::markup.most, "values in a file"};

// The parser tells no positions, but this sees how far it has read.
class LineCounter : public std::streambuf {
public:
    explicit LineCounter(std::string& text) : counted_(text.data()) {
        setg(text.data(), text.data(), text.data() + text.size());
    }

    // Without the last character read, which may be the line break that ended a number.
    int line() {
        for (; gptr() - counted_ > 1; ++counted_) {
            line_ += *counted_ == '\n' ? 1 : 0;
        }
        return line_;
    }

private:
    const char* counted_;
    int line_ = 1;
};

class JsonBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonBuilder(LineCounter& lines, std::string_view bulk, const std::string& file)
        : lines_(&lines), bulk_(bulk), source_{file} {}

    JsonValue result() { return top_.parts.empty() ? JsonValue() : std::move(top_.parts.front()); }

    bool null() override {
        key_.clear();
        return true;
    }
    bool boolean(bool value) override { return add_plain(value ? "true" : "false"); }
    bool number_integer(int64_t value) override { return add_plain(fmt::to_string(value)); }
    bool number_unsigned(uint64_t value) override { return add_plain(fmt::to_string(value)); }
    bool number_float(double value, const std::string& /*typed*/) override {
        return add_plain(fmt::to_string(value));
    }
    bool binary(binary_t& /*value*/) override { return false; }

    bool string(std::string& value) override {
        check(value, key_ == bulk_ ? limits::xml_file : limits::text);
        return add_plain(trim(composed(std::move(value)))); // an escape may spell an accent
    }

    bool key(std::string& name) override {
        check(name, limits::name);
        key_ = composed(name);
        return true;
    }

    bool start_object(size_t /*size*/) override { return open(JsonValue::Kind::Object); }
    bool start_array(size_t /*size*/) override { return open(JsonValue::Kind::Array); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }

    bool parse_error(size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // It reads "[its number] parse error at ...: syntax error while parsing ... - the cause; last read:
        // ..."
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        cause.remove_prefix(cause.find(cause.find(" - ") == std::string_view::npos ? "] " : "- ") + 2);
        constexpr size_t longest_shown = 200;
        throw InputError(here(), fmt::format("this is not JSON: {}", cause.substr(0, longest_shown)));
    }

private:
    const Source& here() {
        source_.line = lines_->line();
        return source_;
    }

    void check(const std::string& text, const Limit& limit) {
        limit.check(text.size(), here());
        if (text.find('\0') != std::string::npos) {
            throw InputError(here(), R"(a text may not hold \u0000)");
        }
    }

    JsonValue& add(JsonValue::Kind kind) {
        json_values.check(++count_, here());
        return open_.back()->parts.emplace_back(
            JsonValue{.key = std::exchange(key_, {}), .line = source_.line, .kind = kind});
    }

    bool add_plain(std::string_view text) {
        if (JsonValue& outer = *open_.back(); outer.kind == JsonValue::Kind::Array && outer.key == bulk_) {
            outer.text.append(outer.text.empty() ? "" : ",").append(text);
        } else {
            add(JsonValue::Kind::Plain).text = text;
        }
        return true;
    }

    bool open(JsonValue::Kind kind) {
        json_nesting.check(open_.size(), here());
        open_.push_back(&add(kind));
        return true;
    }

    LineCounter* lines_;
    std::string_view bulk_;
    Source source_;
    JsonValue top_;
    std::vector<JsonValue*> open_{&top_};
    std::string key_;
    size_t count_ = 0;
};

} // namespace

const JsonValue* JsonValue::find(std::string_view wanted) const {
    const auto found = std::ranges::find(parts, wanted, &JsonValue::key);
    return found == parts.end() ? nullptr : &*found;
}

std::string_view JsonValue::text_of(std::string_view wanted) const {
    const JsonValue* part = find(wanted);
    return part == nullptr ? std::string_view() : part->text;
}

JsonValue parse_json(std::string text, std::string_view bulk, const std::string& file) {
    LineCounter lines(text);
    std::istream stream(&lines);
    JsonBuilder builder(lines, bulk, file);
    nlohmann::json::sax_parse(stream, &builder);
    return builder.result();
}

} // namespace ebertan::core
