#include "wrong_file.hpp"

#include "installed.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <ebertan/ebertan.h>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace ebertan::cli {
namespace {

struct KindWords {
    const char* name;
    const char* noun;
    const char* advice; // with {0} for the file
    bool is_precious;   // made by a person or a compiler, and by no command
};

KindWords words_for(FileKind kind) {
    using enum FileKind;
    constexpr const char* of_a_part = "a scenario names it, and this checks it alone: ebertan check {0}";
    const std::map<FileKind, KindWords> words{
        {Folder, {"folder", "a folder", "name a file in it", false}},
        {Scenario, {"scenario", "a scenario", "play it with: ebertan run {0}", true}},
        {Character, {"character", "a character", of_a_part, true}},
        {Actions, {"actions", "a file of actions", of_a_part, true}},
        {Machine,
         {"machine", "a machine", "give it to an NPC with <FSM>, or check it with: ebertan check {0}", true}},
        {Settings, {"machine", "a file of settings for BasicFSM", of_a_part, true}},
        {Dialogue, {"dialogue", "a dialogue", of_a_part, true}},
        {Mover, {"mover", "a mover", of_a_part, true}},
        {Story, {"story", "a story", of_a_part, true}},
        {Script,
         {"script", "a script", "give it to an NPC with <Script>, or check it with: ebertan check {0}", true}},
        {Map, {"map", "a map", "look at it with: ebertan map {0}", false}},
        {TiledMap, {"Tiled map", "a Tiled map", "look at it with: ebertan map {0}", true}},
        {Tileset,
         {"tileset", "a tileset", "a Tiled map names it, and this checks it alone: ebertan check {0}", true}},
        {Save, {"save", "a save", "continue it with: ebertan run SCENARIO --load {0}", false}},
        {Recording, {"recording", "a recording", "play it with: ebertan replay {0}", false}},
        {Library,
         {"library", "a library", "load it with --plugins, or check it with: ebertan check {0}", true}},
        {Source, {"source", "a plugin's source", "build it, and then load the library with --plugins", true}}};
    const auto found = words.find(kind);
    return found == words.end() ? KindWords{"file", nullptr, nullptr, false} : found->second;
}

// The pictures that commands draw are in colour, and so hold no heights.
bool holds_heights(const std::string& name) {
    if (lower_case(utf8_path(name).extension().string()) != ".png") {
        return true;
    }
    ebt_map* map = nullptr;
    const bool opens = ebt_map_open(name.c_str(), nullptr, &map) == EBT_OK;
    ebt_map_close(map);
    return opens;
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

Option output_option(std::string name, std::string placeholder, std::optional<std::string>& value,
                     std::string help) {
    auto take = [name, &value](const std::string& file) {
        const FileKind kind = file_kind(utf8_path(file));
        if (const KindWords words = words_for(kind);
            words.is_precious || (kind == FileKind::Map && holds_heights(file))) {
            throw UsageError(fmt::format("{} would write over {}, which is {}", name, file, words.noun));
        }
        value = file;
    };
    return {std::move(name), std::move(placeholder), std::move(help), std::move(take)};
}

} // namespace ebertan::cli
