#include "formats/xml/markup.hpp"

#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"
#include "foundation/values.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// Splits the text where tinyxml2 will, or else something could hide from the count.
class MarkupPass {
public:
    MarkupPass(std::string& text, const std::string& file) : whole_(&text), text_(text), file_(&file) {}

    void run() {
        while (pass("<")) {
            start_ = at_ - 1;
            ++pieces_;
            if (take("?")) {
                pass_instruction();
            } else if (take("!--")) {
                pass("-->");
            } else if (take("![CDATA[")) {
                pass("]]>");
            } else if (open_.empty() && take("!DOCTYPE")) {
                pass_doctype();
            } else if (take("!")) {
                pass(">");
            } else {
                pass_tag();
            }
            check(limits::markup, pieces_);
        }
        whole_->resize(text_.size());
    }

private:
    void pass_tag() {
        at_ = std::min(text_.find_first_not_of(spaces, at_), text_.size());
        const bool closes = take("/");
        const std::string_view name = text_.substr(at_, text_.find_first_of(" \t\n\v\f/>", at_) - at_);
        pieces_ += measure_words();
        if (closes) {
            close(name);
            return;
        }
        check(limits::nesting, open_.size() + 1);
        if (!text_.substr(0, at_).ends_with("/>")) {
            open_.push_back(name);
        }
    }

    void close(std::string_view name) {
        --pieces_;
        if (open_.empty()) { // tinyxml2 would report success, and drop the rest of the file
            fail(fmt::format("</{}> has no opening tag", name));
        }
        if (name.size() == open_.back().size() && equal_ignoring_case(name, open_.back())) {
            std::ranges::copy(open_.back(), whole_->begin() + (name.data() - text_.data()));
        } else {
            text_ = text_.substr(0, at_); // the parser stops here, if not at an earlier fault
        }
        open_.pop_back();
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

    void pass_instruction() {
        if (!pass("?>")) {
            fail("a <? is never closed with ?>");
        }
        blank();
    }

    // With the declarations within it.
    void pass_doctype() {
        for (size_t depth = 1; depth > 0;) {
            if (at_ == text_.size()) {
                fail("a <!DOCTYPE is never closed with >");
            } else if (take("<!--")) {
                pass("-->");
            } else if (take("<!ATTLIST")) {
                if (measure_words() > 0) {
                    fail("this <!DOCTYPE> gives an attribute a default, which is not applied; "
                         "write the attribute on each element");
                }
            } else if (const char letter = text_[at_++]; letter == '"' || letter == '\'') {
                pass({&letter, 1});
            } else if (letter == '<' || letter == '>') {
                depth = letter == '<' ? depth + 1 : depth - 1;
            }
        }
        blank();
    }

    void blank() {
        for (size_t index = start_; index < at_; ++index) {
            (*whole_)[index] = text_[index] == '\n' ? '\n' : ' ';
        }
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
            fail(limit.cause());
        }
    }

    [[noreturn]] void fail(std::string_view cause) const {
        const auto earlier_lines = std::ranges::count(text_.substr(0, start_), '\n');
        throw InputError({*file_, static_cast<int>(earlier_lines) + 1}, cause);
    }

    std::string* whole_;
    std::string_view text_; // as much of it as the parser gets
    const std::string* file_;
    size_t at_ = 0;
    size_t start_ = 0; // of the piece that is being passed
    size_t pieces_ = 0;
    std::vector<std::string_view> open_;
};

} // namespace

void prepare_markup(std::string& text, const std::string& file) {
    MarkupPass(text, file).run();
}

} // namespace ebertan::core
