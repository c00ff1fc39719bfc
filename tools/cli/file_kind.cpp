#include "file_kind.hpp"

#include "output/text.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;

// In lower case, and without a byte-order mark, leading spaces or the zero bytes of UTF-16.
std::string rough_start_of(const fs::path& file) {
    constexpr std::streamsize most_read = 65536;
    std::string start(most_read, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), most_read);
    std::erase(start, '\0');
    start.erase(0, start.find_first_not_of("\xEF\xBB\xBF\xFE\xFF \t\r\n"));
    return lower_case(start);
}

std::string root_element_in(const std::string& text) {
    for (size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at + 1)) {
        if (text.compare(at, 4, "<!--") == 0) {
            at = std::min(text.find("-->", at), text.size());
        } else if (text[at + 1] != '?' && text[at + 1] != '!') {
            return text.substr(at + 1, text.find_first_of(" \t\r\n/>", at) - at - 1);
        }
    }
    return "";
}

FileKind kind_by_root(const std::string& text) {
    const std::string root = root_element_in(text);
    if (root == "root") { // which many other formats have too
        const auto has = [&](std::string_view mark) { return text.find(mark) != std::string::npos; };
        return has("btcpp_format") || has("<behaviortree") ? FileKind::Tree : FileKind::OtherXml;
    }
    const std::map<std::string_view, FileKind> kinds{
        {"scenario", FileKind::Scenario}, {"npc", FileKind::Character},     {"actions", FileKind::Actions},
        {"machine", FileKind::Machine},   {"basicfsm", FileKind::Settings}, {"dialogue", FileKind::Dialogue},
        {"mover", FileKind::Mover},       {"story", FileKind::Story},       {"query", FileKind::Query}};
    const auto found = kinds.find(root);
    return found == kinds.end() ? FileKind::OtherXml : found->second;
}

FileKind kind_of_plain_file(const fs::path& file) {
    const std::string start = rough_start_of(file);
    if (start.starts_with("ebt-save") || start.starts_with("ebt-play")) {
        return start.starts_with("ebt-save") ? FileKind::Save : FileKind::Recording;
    }
    // Under another extension, a root need not be ours: a plugin may load XML, and a raw map start with any
    // byte.
    const bool is_xml = lower_case(file.extension().string()) == ".xml";
    if (start.empty() || start.starts_with('<')) {
        if (const FileKind kind = kind_by_root(start); is_xml || kind == FileKind::Scenario) {
            return kind;
        }
    }
    if (lower_case(file.extension().string()) == ".json") {
        const auto has = [&](std::string_view key) { return start.find(key) != std::string::npos; };
        if (has(R"("layers")") || has(R"("tilesets")")) {
            return FileKind::TiledMap;
        }
        if (has(R"("tileheight")") || has(R"("tiles")")) {
            return FileKind::Tileset;
        }
    }
    const FileKind kind = kind_by_extension(file);
    return kind == FileKind::Unknown && start.starts_with("<?xml") ? FileKind::OtherXml : kind;
}

} // namespace

FileKind file_kind(const fs::path& file) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        return FileKind::Folder;
    }
    return fs::is_regular_file(file, ignored) ? kind_of_plain_file(file) : FileKind::Unknown;
}

FileKind kind_by_extension(const fs::path& file) {
    using enum FileKind;
    const std::map<std::string_view, FileKind> kinds{
        {".png", Map},     {".pgm", Map},     {".bmp", Map},       {".raw", Map},
        {".r8", Map},      {".r16", Map},     {".r32", Map},       {".hgt", Map},
        {".asc", Map},     {".map", Map},     {".tmx", TiledMap},  {".tmj", TiledMap},
        {".tsj", Tileset}, {".tsx", Tileset}, {".lua", Script},    {".cs", Script},
        {".sav", Save},    {".save", Save},   {".rec", Recording}, {".recording", Recording},
        {".so", Library},  {".dll", Library}, {".dylib", Library}, {".c", Source},
        {".cpp", Source}};
    const auto found = kinds.find(lower_case(file.extension().string()));
    return found == kinds.end() ? Unknown : found->second;
}

std::string root_element_of(const fs::path& file) {
    return root_element_in(rough_start_of(file));
}

std::optional<fs::path> first_file_in(const fs::path& folder, std::initializer_list<FileKind> kinds) {
    std::set<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.is_regular_file(ignored)) {
            files.insert(entry.path());
        }
    }
    const auto found = std::ranges::find_if(files, [&](const fs::path& file) {
        return std::ranges::find(kinds, kind_of_plain_file(file)) != kinds.end();
    });
    return found == files.end() ? std::nullopt : std::optional(*found);
}

} // namespace ebertan::cli
