// Reads an XML file using its description, which supplies the ranges, the defaults and what is required.
#pragma once

#include <ebertan/plugin/description.hpp>
#include <ebertan/plugin/setup.hpp>

#include <algorithm>
#include <cfloat>

namespace ebertan {

// Like `Xml`, but asking for a name that is not in the description throws.
class DescribedXml {
public:
    // Returns the root of the file at `path`. If the result is empty, the host has already reported the error.
    static std::optional<DescribedXml> open(Setup setup, const char* path, const xml::Part& description) {
        const ebt_host* host = setup.host();
        const auto* reader = static_cast<const ebt_xml_reader*>(host->extension(host, EBT_EXTENSION_XML));
        ebt_xml* root = path == nullptr ? nullptr : reader->open(host, path, description.name);
        return root == nullptr ? std::nullopt
                               : std::optional(DescribedXml(*reader, root, description, description));
    }

    // The same, for `folder`/`name`.xml.
    static std::optional<DescribedXml> open(Setup setup, const char* folder, const char* name,
                                            const xml::Part& description) {
        return open(setup, setup.host()->find_file(setup.host(), folder, name, ".xml"), description);
    }

    [[nodiscard]] const xml::Part& description() const { return *description_; }

    // For checks that the description cannot express.
    [[nodiscard]] Xml plain() const { return {*reader_, element_}; }

    // Returns the first child with this name. If there is a second, the host reports it.
    [[nodiscard]] std::optional<DescribedXml> child(const char* name) const {
        const xml::Part& part = description_->child(name);
        if (ebt_xml* found = reader_->child(element_, name, nullptr)) {
            return DescribedXml(*reader_, found, part, *root_);
        }
        report_if_required(part);
        return std::nullopt;
    }

    // Children beyond the described maximum are reported as an error, and left out.
    [[nodiscard]] std::vector<DescribedXml> children(const char* name) const {
        const xml::Part& part = description_->child(name);
        std::vector<DescribedXml> found = uncounted_children(name);
        if (const size_t most = part.presence.most; found.size() > most) {
            found[most].error("too many <" + std::string(name) + "> elements; the most is " +
                              std::to_string(most));
            found.erase(found.begin() + static_cast<std::ptrdiff_t>(most), found.end());
        } else if (found.empty()) {
            report_if_required(part);
        }
        return found;
    }

    // Does not check the count, so that the reader can report too few or too many in its own words.
    [[nodiscard]] std::vector<DescribedXml> uncounted_children(const char* name) const {
        const xml::Part& part = description_->child(name);
        std::vector<DescribedXml> found;
        for (ebt_xml* child = reader_->child(element_, name, nullptr); child != nullptr;
             child = reader_->child(element_, name, child)) {
            found.push_back({*reader_, child, part, *root_});
        }
        return found;
    }

    // Returns the children with any of these names, in the file's order. Needs Ebertan 1.1.0 or later.
    [[nodiscard]] std::vector<DescribedXml> children_among(std::initializer_list<const char*> names) const {
        std::vector<DescribedXml> found;
        for (const char* name : names) {
            const std::vector<DescribedXml> more = uncounted_children(name);
            const auto middle = found.insert(found.end(), more.begin(), more.end());
            std::inplace_merge(found.begin(), middle, found.end(),
                               [&](const DescribedXml& first, const DescribedXml& second) {
                                   return reader_->precedes(first.element_, second.element_) != 0;
                               });
        }
        return found;
    }

    // The element's own text.
    [[nodiscard]] std::string text() const { return plain().text(); }

    // Empty if the attribute is absent.
    [[nodiscard]] std::string text(const char* attribute) const {
        const xml::Part& part = description_->attribute(attribute);
        std::string text = plain().text(attribute);
        if (text.empty()) {
            report_if_required(part);
        }
        return text;
    }

    // If the attribute is absent or invalid, returns its default, or the largest float if it has no default.
    [[nodiscard]] float number(const char* attribute) const {
        const xml::Part& part = description_->attribute(attribute);
        if (plain().text(attribute).empty()) {
            report_if_required(part);
        }
        return plain().number(attribute, part.presence.fallback.value_or(FLT_MAX), part.type.least,
                              part.type.most);
    }

    void error(const std::string& message) const { plain().error(message); }
    void warning(const std::string& message) const { plain().warning(message); }

private:
    DescribedXml(const ebt_xml_reader& reader, ebt_xml* element, const xml::Part& description,
                 const xml::Part& root)
        : reader_(&reader), element_(element),
          description_(description.is_nested ? &root.child(description.name) : &description), root_(&root) {}

    void report_if_required(const xml::Part& absent) const {
        if (absent.presence.least > 0) {
            const std::string name = absent.name;
            error('<' + std::string(description_->name) + "> needs " +
                  (absent.is_attribute ? "the attribute \"" + name + '"' : "a <" + name + '>'));
        }
    }

    const ebt_xml_reader* reader_;
    ebt_xml* element_;
    const xml::Part* description_;
    const xml::Part* root_;
};

} // namespace ebertan
