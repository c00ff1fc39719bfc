#include "formats/xml/xml.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

void remember(std::vector<std::string>& names, std::string_view name) {
    if (!index_ignoring_case(name, names)) {
        names.emplace_back(name);
    }
}

bool is_required(const xml::Part* description) {
    return description != nullptr && description->presence.least > 0;
}

// One way of writing a name: as an attribute, or as an element.
struct Form {
    std::string_view word;
    std::span<const std::string> known;
};

// In many engines the ground's second axis is y.
bool is_wrong_axis(const XmlField& field, Form form) {
    return equal_ignoring_case(field.name, "y") && index_ignoring_case("z", form.known);
}

// Whether `field` is `name` misspelt, or in the wrong form.
bool is_typo_for(std::string_view name, const XmlField& field, Form form) {
    if (field.is_read || index_ignoring_case(field.name, form.known)) {
        return false;
    }
    if (equal_ignoring_case(field.name, name)) {
        return true;
    }
    if (is_wrong_axis(field, form)) {
        return equal_ignoring_case(name, "z");
    }
    // Both ways, as the field may be a longer name that is yet to be asked for.
    const std::optional<size_t> nearest = nearest_name(field.name, form.known);
    return nearest && equal_ignoring_case(form.known[*nearest], name) && nearest_name(name, {&field.name, 1});
}

bool repeats(const XmlField& unread, const XmlField& other) {
    return other.is_read && equal_ignoring_case(unread.name, other.name);
}

std::string why_unread(const XmlField& field, const XmlNode& parent, bool is_repeated, Form form, Form other) {
    const std::string& within = parent.own.name;
    if (is_repeated) {
        return fmt::format(R"(the {} "{}" is repeated in <{}>)", form.word, field.name, within);
    }
    if (index_ignoring_case(field.name, form.known)) {
        return fmt::format(R"(the {} "{}" does not apply to this <{}>)", form.word, field.name, within);
    }
    if (index_ignoring_case(field.name, other.known)) {
        return fmt::format(R"("{}" must be an {} of <{}>, not an {})", field.name, other.word, within,
                           form.word);
    }
    if (is_wrong_axis(field, form)) {
        return fmt::format(R"(unknown {} "{}"; the ground's axes are x and z)", form.word, field.name);
    }
    return unknown_name(form.word, field.name, form.known);
}

} // namespace

Source XmlValue::source() const {
    return {file_->name_, field_->line};
}

void XmlValue::error(std::string_view cause) const {
    file_->diagnostics_->error(source(), cause);
    stop_if_flooded(*file_->diagnostics_);
}

const xml::Part& XmlValue::description() const {
    if (description_ == nullptr) {
        throw std::logic_error(file_->name_ + " is read as if it had a description");
    }
    return *description_;
}

Range XmlValue::range() const {
    const xml::Type& type = description().type;
    return {type.least, type.most, type.excludes_least};
}

void XmlValue::read(std::string& target) const {
    if (field_ == nullptr) {
        return;
    }
    if (text().empty()) {
        error(name() + " is empty");
    } else if (text().size() > limits::name.most) {
        error(fmt::format("{} has {}", name(), limits::name.cause()));
    } else {
        target = text();
    }
}

void XmlValue::read(bool& target) const {
    take_default(target);
    parse([&](std::string_view text) { target = parse_yes_no(text); });
}

std::optional<size_t> XmlValue::choice() const {
    std::optional<size_t> index = choice(description().type.words);
    if (field_ == nullptr && description().presence.fallback) {
        index = static_cast<size_t>(*description().presence.fallback);
    }
    return index;
}

std::optional<size_t> XmlValue::choice(std::span<const std::string> words) const {
    if (field_ == nullptr) {
        return std::nullopt;
    }
    const std::optional<size_t> index = index_ignoring_case(text(), words);
    if (!index) {
        error(unknown_name(name(), text(), words));
    }
    return index;
}

bool XmlElement::is(std::string_view name) const {
    return equal_ignoring_case(node_->own.name, name);
}

bool XmlElement::is_parent_of(const XmlElement& other) const {
    const XmlNode* first = node_->children.data();
    return !std::less()(other.node_, first) && std::less()(other.node_, first + node_->children.size());
}

Source XmlElement::source() const {
    return {file_->name_, node_->own.line};
}

void XmlElement::error(std::string_view cause) const {
    file_->diagnostics_->error(source(), cause);
    stop_if_flooded(*file_->diagnostics_);
}

void XmlElement::warning(std::string_view cause) const {
    file_->diagnostics_->warning(source(), cause);
}

void XmlElement::error_for_lack(std::initializer_list<std::string_view> names, std::string_view cause) const {
    if (std::ranges::none_of(names,
                             [&](std::string_view name) { return file_->report_typo_for(name, *node_); })) {
        error(cause);
    }
}

XmlValue XmlElement::text() const {
    node_->is_text_read = true;
    return {*file_, &node_->own, node_->description};
}

const xml::Part* XmlElement::ask_for_attribute(std::string_view name) const {
    if (node_->description != nullptr) {
        return &node_->description->attribute(name);
    }
    remember(file_->asked_[lower_case(node_->own.name)].attributes, name);
    return nullptr;
}

const xml::Part* XmlElement::ask_for_child(std::string_view name) const {
    if (node_->description != nullptr) {
        return &node_->description->child(name);
    }
    remember(file_->asked_[lower_case(node_->own.name)].children, name);
    return nullptr;
}

void XmlElement::lacks_attribute(std::string_view name) const {
    error_for_lack({name}, fmt::format(R"(<{}> needs the attribute "{}")", node_->own.name, name));
}

void XmlElement::lacks_child(std::string_view name) const {
    error_for_lack({name}, fmt::format("<{}> needs a <{}>", node_->own.name, name));
}

XmlValue XmlElement::attribute(std::string_view name) const {
    const xml::Part* description = ask_for_attribute(name);
    for (XmlField& field : node_->attributes) {
        if (equal_ignoring_case(field.name, name)) {
            field.is_read = true;
            return {*file_, &field, description};
        }
    }
    if (is_required(description)) {
        lacks_attribute(name);
    }
    return {*file_, nullptr, description};
}

XmlValue XmlElement::required_attribute(std::string_view name) const {
    const XmlValue value = attribute(name);
    if (!value) {
        lacks_attribute(name);
    }
    return value;
}

std::vector<XmlValue> XmlElement::all_attributes() const {
    std::vector<XmlValue> values;
    for (XmlField& field : node_->attributes) {
        field.is_read = true;
        values.emplace_back(*file_, &field);
    }
    return values;
}

std::optional<XmlElement> XmlElement::child(std::string_view name, const XmlElement* previous) const {
    const xml::Part* description = ask_for_child(name);
    std::span<XmlNode> rest = node_->children;
    if (previous != nullptr) {
        rest = rest.subspan(static_cast<size_t>(previous->node_ - rest.data()) + 1);
    }
    for (XmlNode& node : rest) {
        if (equal_ignoring_case(node.own.name, name)) {
            node.description = description;
            return XmlElement(*file_, node);
        }
    }
    if (previous == nullptr && is_required(description)) {
        lacks_child(name);
    }
    return std::nullopt;
}

XmlElement XmlElement::child_or_empty(std::string_view name) const {
    if (const std::optional<XmlElement> found = child(name)) {
        return *found;
    }
    return {*file_, file_->stand_ins_.emplace_front(XmlNode{.own = {std::string(name), "", node_->own.line},
                                                            .description = ask_for_child(name)})};
}

std::optional<XmlElement> XmlElement::required_child(std::string_view name) const {
    const std::optional<XmlElement> found = child(name);
    if (!found) {
        lacks_child(name);
    }
    return found;
}

std::vector<XmlElement> XmlElement::children(std::initializer_list<std::string_view> names) const {
    std::vector<XmlElement> found;
    for (const std::string_view name : names) {
        const xml::Part* description = ask_for_child(name);
        const auto earlier = std::ssize(found);
        for (XmlNode& node : node_->children) {
            if (equal_ignoring_case(node.own.name, name)) {
                node.description = description;
                found.emplace_back(*file_, node);
            }
        }
        if (std::ssize(found) == earlier && is_required(description)) {
            lacks_child(name);
        }
        std::ranges::inplace_merge(found, found.begin() + earlier, std::less(), &XmlElement::node_);
    }
    return found;
}

std::vector<XmlElement> XmlElement::children(std::string_view name, const Limit& limit) const {
    std::vector<XmlElement> found = children({name});
    if (found.size() > limit.most) {
        throw InputError(found[static_cast<size_t>(limit.most)].source(), limit.cause());
    }
    return found;
}

XmlValue XmlElement::child_text(std::string_view name) const {
    const std::optional<XmlElement> found = child(name);
    return found ? found->text() : XmlValue(*file_, nullptr, ask_for_child(name));
}

XmlFile::XmlFile(const std::filesystem::path& path, std::string_view root, const Files& files,
                 const Source& asker, Diagnostics& diagnostics)
    : name_(to_utf8(path)), diagnostics_(&diagnostics),
      root_(parse_xml(files.read_text(path, asker), name_, diagnostics)) {
    if (!equal_ignoring_case(root_.own.name, root)) {
        throw InputError({name_, root_.own.line},
                         fmt::format("the root element must be <{}>, not <{}>", root, root_.own.name));
    }
}

XmlFile::Vocabulary XmlFile::vocabulary_of(const XmlNode& node) {
    if (node.description == nullptr) {
        return asked_[lower_case(node.own.name)];
    }
    Vocabulary described;
    for (const xml::Part& part : node.description->parts) {
        (part.is_attribute ? described.attributes : described.children).emplace_back(part.name);
    }
    return described;
}

bool XmlFile::report_typo_for(std::string_view name, XmlNode& node) {
    const Vocabulary known = vocabulary_of(node);
    const Form attribute{"attribute", known.attributes};
    const Form element{"element", known.children};
    const auto report = [&](XmlField& field, Form form, Form other) {
        if (!is_typo_for(name, field, form)) {
            return false;
        }
        field.is_reported = true;
        XmlValue(*this, &field).error(why_unread(field, node, false, form, other));
        return true;
    };
    return std::ranges::any_of(node.attributes,
                               [&](XmlField& field) { return report(field, attribute, element); }) ||
           std::ranges::any_of(node.children,
                               [&](XmlNode& child) { return report(child.own, element, attribute); });
}

void XmlFile::report_unread(const XmlNode& node) {
    report_unread_attributes(node);
    if (!node.is_text_read && !node.own.text.empty()) {
        diagnostics_->error({name_, node.text_line},
                            fmt::format("stray text {} in <{}>", quote(node.own.text), node.own.name));
    }
    report_unread_children(node);
}

void XmlFile::report_unread_attributes(const XmlNode& node) {
    for (const XmlField& field : node.attributes) {
        if (!field.is_read && !field.is_reported) {
            const Vocabulary known = vocabulary_of(node);
            const bool is_repeated = std::ranges::any_of(
                node.attributes, [&](const XmlField& other) { return repeats(field, other); });
            diagnostics_->error({name_, field.line},
                                why_unread(field, node, is_repeated, {"attribute", known.attributes},
                                           {"element", known.children}));
        }
    }
}

void XmlFile::report_unread_children(const XmlNode& node) {
    for (const XmlNode& child : node.children) {
        if (is_flooded(*diagnostics_)) {
            return;
        }
        if (child.own.is_read) {
            report_unread(child);
        } else if (!child.own.is_reported) {
            const Vocabulary known = vocabulary_of(node);
            const bool is_repeated = std::ranges::any_of(
                node.children, [&](const XmlNode& other) { return repeats(child.own, other.own); });
            diagnostics_->error({name_, child.own.line},
                                why_unread(child.own, node, is_repeated, {"element", known.children},
                                           {"attribute", known.attributes}));
        }
    }
}

} // namespace ebertan::core
