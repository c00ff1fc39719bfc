// The kinds of file that the editor opens.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ebertan::studio {

struct DocumentKind {
    const char* word;
    const char* folder;
    const char* root;    // its root element, in lower case
    bool has_subfolders; // for the files that one includes

    // Whether the page may name this path in its folder.
    [[nodiscard]] bool allows(std::string_view path) const;

    // A native plugin's settings lie among the machines. A file with no root at all is one to be fixed.
    [[nodiscard]] bool is_kind_of(const std::filesystem::path& file) const;
};

inline constexpr DocumentKind machine_kind{"machine", "machines", "machine", false};
inline constexpr DocumentKind tree_kind{"tree", "trees", "root", true};

// A path from the page, such as `trees/parts/Look.xml`.
struct DocumentPath {
    // Throws a Refusal unless it is a plain name in the folder of a kind.
    explicit DocumentPath(std::string path);

    [[nodiscard]] bool is_tree() const { return kind == &tree_kind; }

    // Such as `parts/Look`.
    [[nodiscard]] std::string name() const;

    std::string text;
    const DocumentKind* kind;
    std::string in_folder; // such as `parts/Look.xml`
};

bool has_xml_extension(const std::filesystem::path& file);

} // namespace ebertan::studio
