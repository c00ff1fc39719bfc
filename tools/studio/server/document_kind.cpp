#include "server/document_kind.hpp"

#include "accents.hpp"
#include "file_kind.hpp"
#include "output/text.hpp"
#include "server/refusal.hpp"
#include "utf8_path.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::studio {
namespace {

// Windows' rules hold everywhere, as a project's files travel.
bool is_plain_name(std::string_view name) {
    const auto is_forbidden = [](unsigned char letter) {
        return letter < ' ' ||
               std::string_view("\x7F/\\:*?\"<>|").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    return !name.empty() && !name.starts_with('.') && !name.starts_with(' ') &&
           std::ranges::none_of(name, is_forbidden);
}

} // namespace

bool DocumentKind::allows(std::string_view path) const {
    constexpr size_t longest = 200;
    const size_t slash = has_subfolders ? path.find('/') : std::string_view::npos;
    return path.size() <= longest && is_plain_name(path.substr(0, slash)) &&
           (slash == std::string_view::npos ? has_xml_extension(cli::utf8_path(path))
                                            : allows(path.substr(slash + 1)));
}

bool DocumentKind::is_kind_of(const std::filesystem::path& file) const {
    const std::string found = cli::root_element_of(file);
    return found.empty() || found == root;
}

DocumentPath::DocumentPath(std::string path)
    : text(std::move(path)), kind(text.starts_with(tree_kind.folder) ? &tree_kind : &machine_kind),
      in_folder(text.substr(text.find('/') + 1)) {
    if (!text.starts_with(std::string(kind->folder) + '/') || !kind->allows(in_folder)) {
        throw Refusal(HttpStatus::Forbidden,
                      fmt::format(R"("{}" is not a {}'s path: use {}/NAME.xml, where NAME has no leading dot )"
                                  R"(and has none of / \ : * ? " < > |)",
                                  text, kind->word, kind->folder));
    }
}

std::string DocumentPath::name() const {
    return composed(in_folder.substr(0, in_folder.rfind('.')));
}

bool has_xml_extension(const std::filesystem::path& file) {
    return cli::lower_case(file.extension().string()) == ".xml";
}

} // namespace ebertan::studio
