// How every XML file is read. A reader asks for the names that it knows, in any letter case; whatever it
// never asks for is reported. A fault goes to the diagnostics, and reading goes on until there are too many.
//
// In a file that has a description, that gives each value's type, range and default, and says what is required.
// To ask for a name that it lacks throws std::logic_error. Tiled's files and plugins' have none here.
#pragma once

#include "files/files.hpp"
#include "formats/xml/xml_parser.hpp"
#include "foundation/values.hpp"

#include <ebertan/plugin/description.hpp>

#include <concepts>
#include <forward_list>
#include <map>
#include <optional>
#include <span>

namespace ebertan::core {

class XmlFile;

// An attribute or an element's text, which may be absent. A view into its XmlFile.
class XmlValue {
public:
    XmlValue(XmlFile& file, const XmlField* field, const xml::Part* description = nullptr)
        : file_(&file), field_(field), description_(description) {}

    explicit operator bool() const { return field_ != nullptr; }

    // Only for a value that is present.
    [[nodiscard]] const std::string& name() const { return field_->name; }
    [[nodiscard]] const std::string& text() const { return field_->text; }
    [[nodiscard]] Source source() const;
    void error(std::string_view cause) const;

    // Only in a file that has a description.
    [[nodiscard]] Range range() const;

    // Each `read` leaves `target` alone if the value is bad, or is absent and has no default.
    void read(std::string& target) const; // a name, which must not be empty
    void read(bool& target) const;

    template <class Number>
        requires std::is_arithmetic_v<Number>
    void read(Number& target) const {
        take_default(target);
        parse([&](std::string_view text) {
            const xml::Type::Kind kind = description().type.kind;
            if (kind == xml::Type::Kind::Seed) {
                target = static_cast<Number>(parse_seed(text));
            } else if (kind == xml::Type::Kind::WholeNumber) {
                target = static_cast<Number>(parse_whole_number(text, range()));
            } else {
                target = static_cast<Number>(parse_number(text, range()));
            }
        });
    }

    // Of an enumeration whose values are in the order of the described words.
    template <class Choice>
        requires std::is_enum_v<Choice>
    void read(Choice& target) const {
        if (const std::optional<size_t> index = choice()) {
            target = static_cast<Choice>(*index);
        }
    }

    // For a range that no description can give.
    template <std::floating_point Number>
    void read(Number& target, Range range) const {
        parse([&](std::string_view text) { target = static_cast<Number>(parse_number(text, range)); });
    }

    template <std::integral Number>
    void read(Number& target, Range range) const {
        parse([&](std::string_view text) { target = static_cast<Number>(parse_whole_number(text, range)); });
    }

    // The index of the word among those described, or among `words`.
    [[nodiscard]] std::optional<size_t> choice() const;
    [[nodiscard]] std::optional<size_t> choice(std::span<const std::string> words) const;

    // Hands the text, if there is one, to `parser`, and reports its BadValue.
    template <class Parser>
    void parse(Parser parser) const {
        try {
            if (field_ != nullptr) {
                parser(text());
            }
        } catch (const BadValue& fault) {
            error(name() + ' ' + fault.what());
        }
    }

private:
    [[nodiscard]] const xml::Part& description() const;

    template <class Target>
    void take_default(Target& target) const {
        if (field_ == nullptr && description_ != nullptr && description_->presence.fallback) {
            target = static_cast<Target>(*description_->presence.fallback);
        }
    }

    XmlFile* file_;
    const XmlField* field_;
    const xml::Part* description_;
};

// A view into its XmlFile.
class XmlElement {
public:
    XmlElement(XmlFile& file, XmlNode& node) : file_(&file), node_(&node) { node.own.is_read = true; }

    [[nodiscard]] bool is(std::string_view name) const;
    [[nodiscard]] const std::string& name() const { return node_->own.name; }
    [[nodiscard]] bool is_parent_of(const XmlElement& other) const;
    [[nodiscard]] bool precedes(const XmlElement& sibling) const { return std::less()(node_, sibling.node_); }
    [[nodiscard]] Source source() const;
    void error(std::string_view cause) const;
    void warning(std::string_view cause) const;

    // The error of an element that needs one of `names`, which have been asked for. If it has a typo for one,
    // that is reported in place of `cause`.
    void error_for_lack(std::initializer_list<std::string_view> names, std::string_view cause) const;

    [[nodiscard]] XmlValue text() const;
    [[nodiscard]] XmlValue attribute(std::string_view name) const;
    [[nodiscard]] std::vector<XmlValue> all_attributes() const;

    // The first of that name, after `previous` if that is given. Any that is never reached is reported.
    [[nodiscard]] std::optional<XmlElement> child(std::string_view name,
                                                  const XmlElement* previous = nullptr) const;

    // Whatever their names. Only the child counts as read.
    [[nodiscard]] std::optional<XmlElement> child_at(size_t index) const {
        return index < node_->children.size() ? std::optional(XmlElement(*file_, node_->children[index]))
                                              : std::nullopt;
    }
    [[nodiscard]] const char* attribute_at(size_t index) const {
        return index < node_->attributes.size() ? node_->attributes[index].name.c_str() : nullptr;
    }

    // An empty one stands in for one that is absent, so that its attributes give their defaults.
    [[nodiscard]] XmlElement child_or_empty(std::string_view name) const;

    // For what is required although no description says so.
    [[nodiscard]] XmlValue required_attribute(std::string_view name) const;
    [[nodiscard]] std::optional<XmlElement> required_child(std::string_view name) const;

    // Those with any of these names, in the file's order.
    [[nodiscard]] std::vector<XmlElement> children(std::initializer_list<std::string_view> names) const;

    // Throws InputError at the first that is past the limit.
    [[nodiscard]] std::vector<XmlElement> children(std::string_view name, const Limit& limit) const;

    // As in <Side>3</Side>.
    [[nodiscard]] XmlValue child_text(std::string_view name) const;

private:
    // These note that the name was asked for, and give its description if the file has one.
    [[nodiscard]] const xml::Part* ask_for_attribute(std::string_view name) const;
    [[nodiscard]] const xml::Part* ask_for_child(std::string_view name) const;
    void lacks_attribute(std::string_view name) const;
    void lacks_child(std::string_view name) const;

    XmlFile* file_;
    XmlNode* node_;
};

class XmlFile {
public:
    // Throws InputError if the file cannot be parsed, or if its root is not named `root`.
    XmlFile(const std::filesystem::path& path, std::string_view root, const Files& files, const Source& asker,
            Diagnostics& diagnostics);

    XmlFile(const std::filesystem::path& path, const xml::Part& description, const Files& files,
            const Source& asker, Diagnostics& diagnostics)
        : XmlFile(path, description.name, files, asker, diagnostics) {
        root_.description = &description;
    }

    // Elements that stand for what the file `name` says in another form.
    XmlFile(std::string name, XmlNode root, Diagnostics& diagnostics)
        : name_(std::move(name)), diagnostics_(&diagnostics), root_(std::move(root)) {}

    XmlFile(std::string name, XmlNode root, const xml::Part& description, Diagnostics& diagnostics)
        : XmlFile(std::move(name), std::move(root), diagnostics) {
        root_.description = &description;
    }

    XmlFile(const XmlFile&) = delete;
    XmlFile& operator=(const XmlFile&) = delete;

    [[nodiscard]] XmlElement root() { return {*this, root_}; }
    [[nodiscard]] const std::string& name() const { return name_; }

    // Reports every element, attribute and text that was never asked for.
    void report_unread() { report_unread(root_); }

private:
    friend class XmlElement;
    friend class XmlValue;

    // The names that an element may have within it: those described, or else those asked of its namesakes.
    struct Vocabulary {
        std::vector<std::string> attributes;
        std::vector<std::string> children;
    };

    Vocabulary vocabulary_of(const XmlNode& node);
    bool report_typo_for(std::string_view name, XmlNode& node);
    void report_unread(const XmlNode& node);
    void report_unread_attributes(const XmlNode& node);
    void report_unread_children(const XmlNode& node);

    std::string name_;
    Diagnostics* diagnostics_;
    XmlNode root_;
    std::forward_list<XmlNode> stand_ins_;
    std::map<std::string, Vocabulary> asked_; // by an element's name, in lower case
};

} // namespace ebertan::core
