#include "formats/xml/xml_size.hpp"

#include "foundation/limits.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// Parts the text where tinyxml2 will, or else something could hide from the count.
class MarkupGauge {
public:
    MarkupGauge(std::string_view text, const std::string& file) : text_(text), file_(&file) {}

    void measure() {
        while (pass("<")) {
            start_ = at_;
            ++pieces_;
            if (take("?")) {
                pass("?>");
            } else if (take("!--")) {
                pass("-->");
            } else if (take("![CDATA[")) {
                pass("]]>");
            } else if (take("!")) {
                pass(">");
            } else {
                measure_tag();
            }
            check(limits::markup, pieces_);
        }
    }

private:
    void measure_tag() {
        at_ = std::min(text_.find_first_not_of(" \t\n\v\f\r", at_), text_.size());
        const bool closes = take("/");
        pieces_ -= closes && depth_ > 0 ? 1 : 0;
        pieces_ += measure_words();
        if (closes) {
            depth_ -= depth_ > 0 ? 1 : 0;
        } else {
            check(limits::nesting, depth_ + 1);
            depth_ += text_.substr(0, at_).ends_with("/>") ? 0 : 1;
        }
    }

    // The names and values up to the tag's end. Returns the number of attributes.
    size_t measure_words() {
        size_t attributes = 0;
        for (size_t name_length = 0; at_ < text_.size();) {
            const char letter = text_[at_++];
            if (letter == '>') {
                break;
            }
            const bool is_quote = letter == '"' || letter == '\'';
            const bool is_in_name =
                !is_quote && static_cast<unsigned char>(letter) > ' ' && letter != '=' && letter != '/';
            name_length = is_in_name ? name_length + 1 : 0;
            check(limits::name, name_length);
            if (const size_t value = at_; is_quote && pass({&letter, 1})) {
                check(limits::attributes, ++attributes);
                check(limits::text, at_ - value - 1);
            }
        }
        return attributes;
    }

    bool take(std::string_view word) {
        const bool is_next = text_.substr(at_).starts_with(word);
        at_ += is_next ? word.size() : 0;
        return is_next;
    }

    // To just after the next `word`, or else to the end.
    bool pass(std::string_view word) {
        const size_t found = text_.find(word, at_);
        at_ = found == std::string_view::npos ? text_.size() : found + word.size();
        return found != std::string_view::npos;
    }

    void check(const Limit& limit, size_t count) const {
        if (count > limit.most) {
            const auto earlier_lines = std::ranges::count(text_.substr(0, start_), '\n');
            throw InputError({*file_, static_cast<int>(earlier_lines) + 1}, limit.cause());
        }
    }

    std::string_view text_;
    const std::string* file_;
    size_t at_ = 0;
    size_t start_ = 0; // of the piece that is being measured
    size_t pieces_ = 0;
    size_t depth_ = 0;
};

} // namespace

void check_xml_size(std::string_view text, const std::string& file) {
    MarkupGauge(text, file).measure();
}

} // namespace ebertan::core
