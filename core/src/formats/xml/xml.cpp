#include "formats/xml/xml.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

void remember(std::vector<std::string>& names, std::string_view name) {
    if (!index_ignoring_case(name, names)) {
        names.emplace_back(name);
    }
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
bool is_slip_for(std::string_view name, const XmlField& field, Form form) {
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
    parse([&](std::string_view text) { target = parse_yes_no(text); });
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
                             [&](std::string_view name) { return file_->report_slip_for(name, *node_); })) {
        error(cause);
    }
}

XmlValue XmlElement::text() const {
    node_->is_text_read = true;
    return {*file_, &node_->own};
}

XmlValue XmlElement::attribute(std::string_view name) const {
    remember(file_->vocabulary_of(*node_).attributes, name);
    for (XmlField& field : node_->attributes) {
        if (equal_ignoring_case(field.name, name)) {
            field.is_read = true;
            return {*file_, &field};
        }
    }
    return {*file_, nullptr};
}

XmlValue XmlElement::required_attribute(std::string_view name) const {
    const XmlValue value = attribute(name);
    if (!value) {
        error_for_lack({name}, fmt::format(R"(<{}> needs the attribute "{}")", node_->own.name, name));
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
    remember(file_->vocabulary_of(*node_).children, name);
    std::span<XmlNode> rest = node_->children;
    if (previous != nullptr) {
        rest = rest.subspan(static_cast<size_t>(previous->node_ - rest.data()) + 1);
    }
    for (XmlNode& node : rest) {
        if (equal_ignoring_case(node.own.name, name)) {
            return XmlElement(*file_, node);
        }
    }
    return std::nullopt;
}

std::optional<XmlElement> XmlElement::required_child(std::string_view name) const {
    const std::optional<XmlElement> found = child(name);
    if (!found) {
        error_for_lack({name}, fmt::format("<{}> needs a <{}>", node_->own.name, name));
    }
    return found;
}

std::vector<XmlElement> XmlElement::children(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names) {
        remember(file_->vocabulary_of(*node_).children, name);
    }
    std::vector<XmlElement> found;
    for (XmlNode& node : node_->children) {
        const auto matches = [&](std::string_view name) { return equal_ignoring_case(node.own.name, name); };
        if (std::any_of(names.begin(), names.end(), matches)) {
            found.emplace_back(*file_, node);
        }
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
    return found ? found->text() : XmlValue(*file_, nullptr);
}

XmlValue XmlElement::required_child_text(std::string_view name) const {
    const std::optional<XmlElement> found = required_child(name);
    return found ? found->text() : XmlValue(*file_, nullptr);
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

XmlFile::Vocabulary& XmlFile::vocabulary_of(const XmlNode& node) {
    return vocabularies_[lower_case(node.own.name)];
}

bool XmlFile::report_slip_for(std::string_view name, XmlNode& node) {
    const Vocabulary& known = vocabulary_of(node);
    const Form attribute{"attribute", known.attributes};
    const Form element{"element", known.children};
    const auto report = [&](XmlField& field, Form form, Form other) {
        if (!is_slip_for(name, field, form)) {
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
    const Vocabulary& known = vocabulary_of(node);
    std::unordered_set<std::string> read_names;
    for (const XmlField& field : node.attributes) {
        if (field.is_read) {
            read_names.insert(lower_case(field.name));
        } else if (!field.is_reported) {
            diagnostics_->error({name_, field.line},
                                why_unread(field, node, read_names.contains(lower_case(field.name)),
                                           {"attribute", known.attributes}, {"element", known.children}));
        }
    }
}

void XmlFile::report_unread_children(const XmlNode& node) {
    const Vocabulary& known = vocabulary_of(node);
    std::unordered_set<std::string> read_names;
    for (const XmlNode& child : node.children) {
        if (is_flooded(*diagnostics_)) {
            return;
        }
        if (child.own.is_read) {
            read_names.insert(lower_case(child.own.name));
            report_unread(child);
        } else if (!child.own.is_reported) {
            diagnostics_->error({name_, child.own.line},
                                why_unread(child.own, node, read_names.contains(lower_case(child.own.name)),
                                           {"element", known.children}, {"attribute", known.attributes}));
        }
    }
}

} // namespace ebertan::core
