#include "new/project.hpp"

#include "output/text.hpp"
#include "output/whole_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;

std::string filled_in(std::string_view source, std::span<const Blank> blanks) {
    const std::map<std::string_view, std::string_view> templates{
#include "templates.inc"
    };
    std::string text(templates.at(source));
    for (const auto& [mark, value] : blanks) {
        text = replaced(text, mark, value);
    }
    return text;
}

} // namespace

void check_project_name(const std::string& name, std::string_view what) {
    const auto is_word_character = [](unsigned char character) {
        return std::isalnum(character) != 0 || character == '_';
    };
    if (name.empty() || name.size() > 64 || std::isalpha(static_cast<unsigned char>(name.front())) == 0 ||
        !std::ranges::all_of(name, is_word_character)) {
        throw std::runtime_error(fmt::format(
            R"("{}" cannot name a {}: use up to 64 letters, digits and underscores, a letter first)", name,
            what));
    }
}

void make_project(const std::string& name, std::span<const ProjectFile> files, std::span<const Blank> blanks) {
    if (fs::exists(fs::symlink_status(name))) {
        throw std::runtime_error(name + ": already exists; choose another name, or move it away");
    }
    for (const ProjectFile& file : files) {
        const std::string text = filled_in(file.source, blanks);
        const fs::path path = fs::path(name) / file.path;
        fs::create_directories(path.parent_path());
        write_whole_file(path, text);
    }
}

} // namespace ebertan::cli
