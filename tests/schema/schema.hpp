// What ebertan.xsd declares.
#pragma once

#include <tinyxml2.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace ebertan::test {

inline const std::filesystem::path project_folder = PROJECT_FOLDER;
inline const std::filesystem::path schema_file = project_folder / "config/ebertan.xsd";

// Those with this extension, at any depth, sorted.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder, const char* extension);

class Schema {
public:
    using Declaration = const tinyxml2::XMLElement*; // an xs:element or an xs:attribute

    // `attribute` is null for the element itself.
    using Visitor = std::function<void(Declaration, tinyxml2::XMLElement& element, const char* attribute)>;

    Schema();

    [[nodiscard]] std::vector<Declaration> declarations() const;

    // Visits each element and attribute of a file that the schema declares.
    void walk(tinyxml2::XMLElement& root, const Visitor& visit) const;

    // As the readers word it, such as "from 0 to 1". Empty unless its type is a range of numbers.
    [[nodiscard]] std::string range_of(Declaration declaration) const;

private:
    [[nodiscard]] const tinyxml2::XMLElement* global(const std::string& kind, const char* name) const;
    void add_members(const tinyxml2::XMLElement* part, std::vector<Declaration>& members) const;
    void walk(Declaration declaration, tinyxml2::XMLElement& element, const Visitor& visit) const;

    tinyxml2::XMLDocument document_;
};

} // namespace ebertan::test
