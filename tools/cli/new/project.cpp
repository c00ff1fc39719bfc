#include "new/project.hpp"

#include "installed.hpp"
#include "output/text.hpp"
#include "whole_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <vector>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;

std::string as_file_url(const fs::path& file) {
    const std::string path = file.generic_string();
    std::string url = path.starts_with('/') ? "file://" : "file:///";
    for (const char letter : path) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_plain =
            std::isalnum(byte) != 0 || std::string_view("/:.-_").find(letter) != std::string_view::npos;
        url += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return url;
}

// The attributes by which a root element names the installed schema.
std::string schema_attributes() {
    return fmt::format(
        R"(xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="{}")",
        as_file_url(config_folder() / "ebertan.xsd"));
}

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
    std::vector<Blank> all_blanks{{"@NAME@", name}, {"@SCHEMA@", schema_attributes()}};
    all_blanks.insert(all_blanks.end(), blanks.begin(), blanks.end());
    for (const ProjectFile& file : files) {
        const std::string text = filled_in(file.source, all_blanks);
        const fs::path path = fs::path(name) / file.path;
        fs::create_directories(path.parent_path());
        write_whole_file(path, text);
    }
}

} // namespace ebertan::cli
