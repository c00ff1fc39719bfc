#include "xml_reference/schema.hpp"

#include "xml_reference/wording.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tinyxml2.h>

namespace ebertan::xml_reference {
namespace {

using tinyxml2::XMLElement;
using xml::Part;
using xml::Type;

XMLElement* add(XMLElement* parent, const char* kind,
                std::initializer_list<std::pair<const char*, std::string>> attributes = {}) {
    XMLElement* added = parent->InsertNewChildElement(kind);
    for (const auto& [name, value] : attributes) {
        added->SetAttribute(name, value.c_str());
    }
    return added;
}

// An editor cannot follow the manual's links.
std::string without_links(std::string text) {
    for (size_t end = text.find("]("); end != std::string::npos; end = text.find("](")) {
        text.erase(end, text.find(')', end) + 1 - end);
        text.erase(text.rfind('[', end - 1), 1);
    }
    return text;
}

void add_help(XMLElement* declaration, const Part& part) {
    const std::string usual = default_in_words(part);
    const std::string help = without_links(part.help) + (usual.empty() ? "" : " Default: " + usual + '.');
    add(add(declaration, "xs:annotation"), "xs:documentation")->SetText(help.c_str());
}

void add_counts(XMLElement* particle, size_t least, size_t most) {
    if (least != 1) {
        particle->SetAttribute("minOccurs", std::to_string(least).c_str());
    }
    if (most != 1) {
        particle->SetAttribute("maxOccurs",
                               most == xml::any_number ? "unbounded" : std::to_string(most).c_str());
    }
}

bool is_nested_in(const Part& element, std::string_view name) {
    return std::ranges::any_of(element.parts, [&](const Part& part) {
        return (part.is_nested && part.name == name) || is_nested_in(part, name);
    });
}

class SchemaWriter {
public:
    std::string write(const xml::Parts& roots) {
        document_.InsertEndChild(document_.NewDeclaration());
        document_.InsertEndChild(document_.NewComment(" Every XML file of Ebertan, in its standard spelling. "
                                                      "`./dev generate` writes this; do not edit it. "));
        document_.InsertEndChild(schema_);
        schema_->SetAttribute("xmlns:xs", "http://www.w3.org/2001/XMLSchema");
        for (const Part& root : roots) {
            root_ = &root;
            add_element(schema_, root);
        }
        tinyxml2::XMLPrinter printer;
        document_.Print(&printer);
        return printer.CStr();
    }

private:
    // A child of the root that is found at other depths too.
    [[nodiscard]] bool recurs(const Part& element) const {
        return root_->find(false, element.name) == &element && is_nested_in(*root_, element.name);
    }

    XMLElement* add_element(XMLElement* parent, const Part& given) {
        const Part& element = given.is_nested ? root_->child(given.name) : given;
        XMLElement* declaration = add(parent, "xs:element", {{"name", element.name}});
        add_help(declaration, element);
        if (element.type.kind != Type::Kind::Nothing && element.parts.empty()) {
            declaration->SetAttribute("type", name_of(element.type).c_str());
        } else if (recurs(element)) {
            const std::string type = fmt::format("{}.{}", root_->name, element.name);
            declaration->SetAttribute("type", type.c_str());
            if (declared_.insert(type).second) {
                add_content(add(schema_, "xs:complexType", {{"name", type}}), element);
            }
        } else {
            add_content(add(declaration, "xs:complexType"), element);
        }
        add_keys(declaration, element);
        return declaration;
    }

    void add_content(XMLElement* content, const Part& element) {
        if (element.type.kind != Type::Kind::Nothing) {
            content = add(add(content, "xs:simpleContent"), "xs:extension", {{"base", name_of(element.type)}});
        }
        add_children(content, children_of(element));
        for (const Part* attribute : attributes_of(element)) {
            add_attribute(content, *attribute);
        }
    }

    // What is unique of an element that recurs is unique in the whole file.
    void add_keys(XMLElement* declaration, const Part& element) {
        for (const Part* child : children_of(element)) {
            for (const Part* attribute : attributes_of(*child)) {
                if (attribute->type.is_unique) {
                    const std::string key = new_constraint(element.name, *child, *attribute);
                    XMLElement* unique = add(declaration, "xs:unique", {{"name", key}});
                    add(unique, "xs:selector", {{"xpath", path_to(*child, "")}});
                    add(unique, "xs:field", {{"xpath", fmt::format("@{}", attribute->name)}});
                    add_references(declaration, child->name, key, element, ".");
                }
            }
        }
    }

    // Of the attributes, at any depth, that must name a `child` of the root.
    void add_references(XMLElement* root, const std::string& child, const std::string& key, const Part& element,
                        const std::string& path) {
        for (const Part* attribute : attributes_of(element)) {
            if (attribute->type.refers_to != nullptr && attribute->type.refers_to == child) {
                XMLElement* reference = add(
                    root, "xs:keyref", {{"name", new_constraint(key, element, *attribute)}, {"refer", key}});
                add(reference, "xs:selector", {{"xpath", path}});
                add(reference, "xs:field", {{"xpath", fmt::format("@{}", attribute->name)}});
            }
        }
        for (const Part* inner : children_of(element)) {
            add_references(root, child, key, *inner, path_to(*inner, path + '/'));
        }
    }

    [[nodiscard]] std::string path_to(const Part& element, const std::string& way) const {
        return (recurs(element) ? ".//" : way) + element.name;
    }

    // No two constraints of a schema may have the same name.
    std::string new_constraint(std::string_view scope, const Part& element, const Part& attribute) {
        const std::string name = fmt::format("{}.{}.{}", scope, element.name, attribute.name);
        const int uses = ++constraints_[name];
        return uses == 1 ? name : fmt::format("{}.{}", name, uses);
    }

    // XML Schema 1.0 can count children that come in any order only if none of them repeats.
    void add_children(XMLElement* content, const std::vector<const Part*>& children) {
        if (children.empty()) {
            return;
        }
        const auto repeats = [](const Part* child) { return child->presence.most > 1; };
        const auto is_required = [](const Part* child) { return child->presence.least > 0; };
        if (children.size() > 1 && std::ranges::any_of(children, repeats)) {
            XMLElement* choice = add(content, "xs:choice");
            add_counts(choice, std::ranges::any_of(children, is_required) ? 1 : 0, xml::any_number);
            for (const Part* child : children) {
                add_element(choice, *child);
            }
            return;
        }
        XMLElement* group = add(content, children.size() == 1 ? "xs:sequence" : "xs:all");
        for (const Part* child : children) {
            add_counts(add_element(group, *child), child->presence.least, child->presence.most);
        }
    }

    void add_attribute(XMLElement* content, const Part& attribute) {
        if (attribute.name == std::string_view(xml::any_name)) {
            add(content, "xs:anyAttribute", {{"processContents", "skip"}});
            return;
        }
        XMLElement* declaration =
            add(content, "xs:attribute", {{"name", attribute.name}, {"type", name_of(attribute.type)}});
        if (attribute.presence.least > 0) {
            declaration->SetAttribute("use", "required");
        } else if (attribute.presence.fallback) {
            declaration->SetAttribute("default", spelt_fallback(attribute).c_str());
        }
        add_help(declaration, attribute);
    }

    // Each of these declares the type, unless it has been, and gives its name.
    std::string name_of(const Type& type) {
        switch (type.kind) {
        case Type::Kind::Text:
            return "xs:string";
        case Type::Kind::Seed:
            return "xs:unsignedLong";
        case Type::Kind::Name:
            return name_of_pattern(".+");
        case Type::Kind::YesOrNo:
            return name_of_words({"true", "false", "yes", "no"});
        default:
            break;
        }
        std::vector<std::string> forms;
        if (type.is_number()) {
            forms.push_back(name_of_range(type));
        }
        if (!type.words.empty()) {
            forms.push_back(name_of_words(type.words));
        }
        if (type.pattern != nullptr) {
            forms.push_back(name_of_pattern(type.pattern));
        }
        std::string name = fmt::format("{}", fmt::join(forms, "_or_"));
        if (XMLElement* declaration = declare(name)) {
            add(declaration, "xs:union", {{"memberTypes", fmt::format("{}", fmt::join(forms, " "))}});
        }
        return name;
    }

    std::string name_of_range(const Type& type) {
        const char* base = type.kind == Type::Kind::Number ? "double" : "integer";
        std::string name = fmt::format("{}_{}_{}_to_{}", base, type.excludes_least ? "above" : "from",
                                       spelt(type.least), spelt(type.most));
        std::erase(name, '+'); // of an exponent
        if (XMLElement* declaration = declare(name)) {
            XMLElement* range = add(declaration, "xs:restriction", {{"base", fmt::format("xs:{}", base)}});
            add(range, type.excludes_least ? "xs:minExclusive" : "xs:minInclusive",
                {{"value", spelt(type.least)}});
            add(range, "xs:maxInclusive", {{"value", spelt(type.most)}});
        }
        return name;
    }

    std::string name_of_words(const std::vector<std::string>& words) {
        std::string name = fmt::format("word_{}", fmt::join(words, "_"));
        if (XMLElement* declaration = declare(name)) {
            XMLElement* choices = add(declaration, "xs:restriction", {{"base", "xs:token"}});
            for (const std::string& word : words) {
                add(choices, "xs:enumeration", {{"value", word}});
            }
        }
        return name;
    }

    std::string name_of_pattern(const std::string& pattern) {
        const std::string& name =
            patterns_.try_emplace(pattern, fmt::format("text_{}", patterns_.size() + 1)).first->second;
        if (XMLElement* declaration = declare(name)) {
            add(add(declaration, "xs:restriction", {{"base", "xs:token"}}), "xs:pattern", {{"value", pattern}});
        }
        return name;
    }

    // Null if it has been.
    XMLElement* declare(const std::string& type) {
        return declared_.insert(type).second ? add(schema_, "xs:simpleType", {{"name", type}}) : nullptr;
    }

    tinyxml2::XMLDocument document_;
    XMLElement* schema_ = document_.NewElement("xs:schema");
    const Part* root_ = nullptr; // the one that is being written
    std::set<std::string> declared_;
    std::map<std::string, int> constraints_;      // how many would have each name
    std::map<std::string, std::string> patterns_; // their types' names
};

} // namespace

std::string schema_of(const xml::Parts& roots) {
    return SchemaWriter().write(roots);
}

} // namespace ebertan::xml_reference
