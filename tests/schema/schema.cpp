#include "schema/schema.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace ebertan::test {
namespace {

using tinyxml2::XMLElement;

bool is_a(const XMLElement* element, std::string_view kind) {
    return element->Name() == kind;
}

bool is_declaration(const XMLElement* element) {
    return is_a(element, "xs:element") || is_a(element, "xs:attribute");
}

void add_declarations(const XMLElement* parent, std::vector<Schema::Declaration>& found) {
    for (const auto* part = parent->FirstChildElement(); part != nullptr; part = part->NextSiblingElement()) {
        if (is_declaration(part)) {
            found.push_back(part);
        }
        add_declarations(part, found);
    }
}

} // namespace

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder, const char* extension) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == extension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Schema::Schema() {
    REQUIRE(document_.LoadFile(schema_file.c_str()) == tinyxml2::XML_SUCCESS);
}

std::vector<Schema::Declaration> Schema::declarations() const {
    std::vector<Declaration> found;
    add_declarations(document_.RootElement(), found);
    return found;
}

const XMLElement* Schema::global(const std::string& kind, const char* name) const {
    const XMLElement* part =
        name == nullptr ? nullptr : document_.RootElement()->FirstChildElement(kind.c_str());
    while (part != nullptr && part->Attribute("name", name) == nullptr) {
        part = part->NextSiblingElement(kind.c_str());
    }
    return part;
}

void Schema::add_members(const XMLElement* part, std::vector<Declaration>& members) const {
    if (part == nullptr) {
        return;
    }
    if (is_declaration(part)) {
        members.push_back(part);
        return;
    }
    add_members(global(part->Name(), part->Attribute("ref")), members);
    add_members(global("xs:complexType", part->Attribute("base")), members);
    for (const auto* child = part->FirstChildElement(); child != nullptr; child = child->NextSiblingElement()) {
        add_members(child, members);
    }
}

void Schema::walk(XMLElement& root, const Visitor& visit) const {
    const Declaration declaration = global("xs:element", root.Name());
    REQUIRE(declaration != nullptr);
    walk(declaration, root, visit);
}

void Schema::walk(Declaration declaration, XMLElement& element, const Visitor& visit) const {
    visit(declaration, element, nullptr);
    std::vector<Declaration> members;
    add_members(global("xs:complexType", declaration->Attribute("type")), members);
    for (const Declaration member : members) {
        const char* name = member->Attribute("name");
        if (is_a(member, "xs:element")) {
            for (auto* child = element.FirstChildElement(name); child != nullptr;
                 child = child->NextSiblingElement(name)) {
                walk(member, *child, visit);
            }
        } else if (element.Attribute(name) != nullptr) {
            visit(member, element, name);
        }
    }
}

std::string Schema::range_of(Declaration declaration) const {
    const XMLElement* type = global("xs:simpleType", declaration->Attribute("type"));
    const auto restriction =
        tinyxml2::XMLConstHandle(type != nullptr ? type : declaration->FirstChildElement("xs:simpleType"))
            .FirstChildElement("xs:restriction");
    const auto facet = [&](const char* name) -> std::string {
        const XMLElement* found = restriction.FirstChildElement(name).ToElement();
        return found == nullptr ? "" : found->Attribute("value");
    };
    const std::string most = facet("xs:maxInclusive");
    const std::string above = facet("xs:minExclusive");
    if (most.empty()) {
        return "";
    }
    return above.empty() ? "from " + facet("xs:minInclusive") + " to " + most
                         : "above " + above + " and at most " + most;
}

} // namespace ebertan::test
