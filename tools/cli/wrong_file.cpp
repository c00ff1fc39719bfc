#include "wrong_file.hpp"

#include "installed.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace ebertan::cli {
namespace {

struct KindWords {
    const char* name;
    const char* noun;
    const char* advice; // with {0} for the file
};

KindWords words_for(FileKind kind) {
    using enum FileKind;
    constexpr const char* of_a_part = "a scenario names it, and this checks it alone: ebertan check {0}";
    const std::map<FileKind, KindWords> words{
        {Folder, {"folder", "a folder", "name a file in it"}},
        {Scenario, {"scenario", "a scenario", "play it with: ebertan run {0}"}},
        {Character, {"character", "a character", of_a_part}},
        {Actions, {"actions", "a file of actions", of_a_part}},
        {Machine,
         {"machine", "a machine", "give it to an NPC with <FSM>, or check it with: ebertan check {0}"}},
        {Tree, {"tree", "a tree", "give it to an NPC with <Tree>, or check it with: ebertan check {0}"}},
        {Settings, {"machine", "a file of settings for BasicFSM", of_a_part}},
        {Dialogue, {"dialogue", "a dialogue", of_a_part}},
        {Mover, {"mover", "a mover", of_a_part}},
        {Story, {"story", "a story", of_a_part}},
        {Query, {"query", "a query for a place", of_a_part}},
        {Script,
         {"script", "a script", "give it to an NPC with <Script>, or check it with: ebertan check {0}"}},
        {Map, {"map", "a map", "look at it with: ebertan map {0}"}},
        {TiledMap, {"Tiled map", "a Tiled map", "look at it with: ebertan map {0}"}},
        {Tileset,
         {"tileset", "a tileset", "a Tiled map names it, and this checks it alone: ebertan check {0}"}},
        {Save, {"save", "a save", "continue it with: ebertan run SCENARIO --load {0}"}},
        {Recording, {"recording", "a recording", "play it with: ebertan replay {0}"}},
        {Library, {"library", "a library", "load it with --plugins, or check it with: ebertan check {0}"}},
        {Source, {"source", "a plugin's source", "build it, and then load the library with --plugins"}}};
    const auto found = words.find(kind);
    return found == words.end() ? KindWords{"file", nullptr, nullptr} : found->second;
}

} // namespace

std::string kind_name(FileKind kind) {
    return words_for(kind).name;
}

std::string advice_on(const std::string& name) {
    const char* advice = words_for(file_kind(utf8_path(name))).advice;
    const std::string word = name.find(' ') == std::string::npos ? name : '"' + name + '"';
    return advice == nullptr ? "" : "; " + fmt::format(fmt::runtime(advice), word);
}

std::string wrong_file_message(const std::string& name, std::initializer_list<FileKind> wanted) {
    const std::filesystem::path path = utf8_path(name);
    const auto within = first_file_in(path, wanted);
    return fmt::format("{}: this is {}, not {}{}", name, words_for(file_kind(path)).noun,
                       words_for(*wanted.begin()).noun,
                       within ? fmt::format(R"(; did you mean "{}"?)", within->string()) : advice_on(name));
}

void expect_file(const std::string& name, std::initializer_list<FileKind> wanted) {
    const FileKind kind = file_kind(utf8_path(name));
    if (words_for(kind).noun != nullptr && std::ranges::find(wanted, kind) == wanted.end()) {
        throw std::runtime_error(wrong_file_message(name, wanted));
    }
}

void expect_scenario(const std::string& name, std::initializer_list<FileKind> wanted) {
    if (!is_shipped_name(name)) {
        expect_file(name, wanted);
    }
}

bool is_shipped_name(const std::string& name) {
    const std::filesystem::path path = utf8_path(name);
    std::error_code ignored;
    return !path.has_parent_path() && !path.has_extension() &&
           !std::filesystem::is_regular_file(path, ignored) &&
           std::filesystem::exists(config_folder() / utf8_path(name + ".xml"), ignored);
}

} // namespace ebertan::cli
