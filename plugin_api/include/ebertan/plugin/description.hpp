// Describes an XML element once. The reader's checks, the schema and the reference are all derived from the
// description.
#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ebertan::xml {

// The allowed values of an attribute, or of an element's text.
struct Type {
    enum class Kind : uint8_t { Nothing, Text, Name, YesOrNo, Number, WholeNumber, Seed, Word, Pattern };

    Kind kind = Kind::Nothing;
    double least = 0; // the minimum of a number
    double most = 0;
    bool excludes_least = false;
    std::vector<std::string> words = {}; // the choices of a Word; a number may accept them too
    const char* pattern = nullptr;       // for a Pattern, in XML Schema syntax; a number may accept it too
    const char* pattern_in_words = nullptr;
    bool is_unique = false;          // among sibling elements with the same name
    const char* refers_to = nullptr; // the child of the root whose unique attribute this must match

    [[nodiscard]] bool is_number() const { return kind == Kind::Number || kind == Kind::WholeNumber; }
};

inline Type any_text() {
    return {Type::Kind::Text};
}

// A text that is not empty.
inline Type name() {
    return {Type::Kind::Name};
}

inline Type name_of(const char* element) {
    Type type = name();
    type.refers_to = element;
    return type;
}

inline Type yes_or_no() {
    return {Type::Kind::YesOrNo};
}

inline Type number(double least, double most) {
    return {Type::Kind::Number, least, most};
}

inline Type whole_number(double least, double most) {
    return {Type::Kind::WholeNumber, least, most};
}

template <class Words = std::initializer_list<const char*>>
Type one_of(const Words& words, Type or_else = {Type::Kind::Word}) {
    or_else.words = std::vector<std::string>(std::begin(words), std::end(words));
    return or_else;
}

inline Type matching(const char* pattern, const char* in_words, Type or_else = {Type::Kind::Pattern}) {
    or_else.pattern = pattern;
    or_else.pattern_in_words = in_words;
    return or_else;
}

inline Type unique(Type type) {
    type.is_unique = true;
    return type;
}

// How often a part appears, and what it means to leave it out.
struct Presence {
    size_t least = 0;
    size_t most = 1;
    std::optional<double> fallback = std::nullopt; // a number, 1 for yes, or the index of a word
    const char* otherwise = nullptr;               // the default in words, if the reader calculates it
};

inline constexpr size_t any_number = SIZE_MAX;
inline constexpr Presence required{1, 1};
inline constexpr Presence optional{0, 1};

constexpr Presence many(size_t least = 0, size_t most = any_number) {
    return {least, most};
}

template <class Value>
constexpr Presence by_default(Value fallback) {
    return {0, 1, static_cast<double>(fallback)};
}

constexpr Presence otherwise(const char* in_words) {
    return {0, 1, std::nullopt, in_words};
}

// An attribute or an element.
struct Part {
    bool is_attribute;
    const char* name;
    Type type;
    Presence presence;
    const char* help; // in Markdown
    std::vector<Part> parts;
    bool is_nested = false; // has the same contents as the root's child with the same name

    [[nodiscard]] const Part* find(bool as_attribute, std::string_view wanted) const {
        for (const Part& part : parts) {
            if (part.is_attribute == as_attribute && part.name == wanted) {
                return &part;
            }
        }
        return nullptr;
    }

    // These throw if a reader asks for what is not described.
    [[nodiscard]] const Part& attribute(std::string_view wanted) const { return described(true, wanted); }
    [[nodiscard]] const Part& child(std::string_view wanted) const { return described(false, wanted); }

private:
    [[nodiscard]] const Part& described(bool as_attribute, std::string_view wanted) const {
        if (const Part* part = find(as_attribute, wanted)) {
            return *part;
        }
        throw std::logic_error("the description of <" + std::string(name) + "> has no " + std::string(wanted));
    }
};

using Parts = std::vector<Part>;

// As an attribute's name, this matches any name.
inline constexpr const char* any_name = "*";

inline Part attribute(const char* name, Type type, Presence presence, const char* help) {
    return {true, name, std::move(type), presence, help, {}};
}

// An element that contains text.
inline Part element(const char* name, Type type, Presence presence, const char* help, Parts parts = {}) {
    return {false, name, std::move(type), presence, help, std::move(parts)};
}

inline Part element(const char* name, Presence presence, const char* help, Parts parts = {}) {
    return element(name, Type(), presence, help, std::move(parts));
}

// An element that can contain itself. It is described once, as a child of the root.
inline Part nested(const char* name, Presence presence) {
    return {false, name, Type(), presence, "", {}, true};
}

inline Parts operator+(Parts first, const Parts& more) {
    first.insert(first.end(), more.begin(), more.end());
    return first;
}

} // namespace ebertan::xml
