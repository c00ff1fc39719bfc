#include "outputs.hpp"

#include "file_bytes.hpp"
#include "file_kind.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <ebertan/ebertan.h>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;

struct FormatWords {
    const char* contents;
    const char* placeholder;
    std::vector<std::string> extensions; // the first is the usual one
};

FormatWords words_of_format(Format format) {
    using enum Format;
    const std::map<Format, FormatWords> words{
        {Picture, {"PNG", "FILE.png", {".png"}}},
        {Chart, {"SVG", "FILE", {".svg"}}},
        {Table, {"CSV", "FILE", {".csv", ".txt", ".log"}}},
        {Events, {"JSON Lines", "FILE", {".jsonl", ".ndjson", ".txt", ".log"}}},
        {Trace, {"JSON", "FILE", {".json", ".txt", ".log"}}},
        {Save, {"a save", "FILE", {".sav", ".save"}}},
        {Recording, {"a recording", "FILE", {".rec", ".recording"}}},
        {TreeModel, {"XML", "FILE.xml", {".xml"}}}};
    return words.at(format);
}

// Any other extension, such as a game's own for its saves, promises nothing.
bool promises_a_format(const fs::path& file) {
    constexpr std::string_view well_known =
        " .apng .avif .dds .eps .exr .gif .hdr .heic .ico .jfif .jpeg .jpg .jxl .ktx .pam .pbm .pnm .ppm .psd"
        " .qoi .svg .svgz .tga .tif .tiff .webp"
        " .avi .mkv .mov .mp3 .mp4 .ogg .wav .webm"
        " .arrow .csv .db .ini .json .jsonl .ndjson .parquet .pftrace .sqlite .toml .tsv .tx .xml .xsd .yaml "
        ".yml"
        " .doc .docx .htm .html .log .md .ods .odt .pdf .rtf .txt .xls .xlsx"
        " .7z .bz2 .gz .lz4 .rar .tar .tgz .xz .zip .zst"
        " .bat .exe .h .hpp .js .py .sh ";
    return kind_by_extension(file) != FileKind::Unknown ||
           well_known.find(' ' + lower_case(file.extension().string()) + ' ') != std::string_view::npos;
}

// Unlike weakly_canonical alone, it follows a link to a file that is not there yet.
fs::path place_written(const std::string& file) {
    constexpr int most_links = 40; // as on Linux
    std::error_code ignored;
    fs::path place = fs::absolute(utf8_path(file), ignored);
    for (int links = 0; links < most_links && fs::is_symlink(place, ignored); ++links) {
        place = place.parent_path() / fs::read_symlink(place, ignored);
    }
    const fs::path canonical = fs::weakly_canonical(place, ignored);
    return canonical.empty() ? place : canonical;
}

bool are_one_file(const std::string& one, const std::string& other) {
    std::error_code ignored;
    return fs::equivalent(utf8_path(one), utf8_path(other), ignored);
}

// A terminal or /dev/null takes any number of outputs.
bool would_be_one_file(const std::string& one, const std::string& other) {
    const auto spelling = [](const std::string& file) {
        constexpr bool is_windows = fs::path::preferred_separator == '\\';
        return is_windows ? lower_case(place_written(file).string()) : place_written(file).string();
    };
    std::error_code ignored;
    return !fs::is_character_file(utf8_path(one), ignored) &&
           (are_one_file(one, other) || spelling(one) == spelling(other));
}

// The pictures that commands draw are in colour, and so hold no heights.
bool holds_heights(const std::string& file) {
    ebt_map* map = nullptr;
    const bool opens = ebt_map_open(file.c_str(), nullptr, &map) == EBT_OK;
    ebt_map_close(map);
    return opens;
}

UsageError overwriting(const std::string& option, const std::string& file, std::string_view which) {
    return UsageError{fmt::format("{} would write over {}, which {}", option, file, which)};
}

// In `run --picture hills.png` and `run --record duel`, the option may have taken what was meant as the input.
// Other inputs have extensions that give them away.
void spare_what_was_meant_as_input(const std::string& option, const std::string& file) {
    const FileKind kind = file_kind(utf8_path(file));
    if (kind == FileKind::Scenario || kind == FileKind::TiledMap ||
        (kind == FileKind::Map && holds_heights(file))) {
        throw overwriting(option, file, kind == FileKind::Scenario ? "is a scenario" : "is a map");
    }
}

// A model has the extension of all the files that are written by hand. It may replace only another model.
void spare_written_xml(const std::string& option, const std::string& file) {
    const FileKind kind = file_kind(utf8_path(file));
    const bool is_model =
        kind == FileKind::Tree && file_bytes(utf8_path(file)).find("<BehaviorTree") == std::string::npos;
    if (!is_model && kind != FileKind::Unknown && !root_element_of(utf8_path(file)).empty()) {
        throw overwriting(option, file, "is not a tree model");
    }
}

void check_extension(const std::string& option, Format format, const fs::path& file) {
    const FormatWords words = words_of_format(format);
    const std::string extension = lower_case(file.extension().string());
    if (promises_a_format(file) && std::ranges::find(words.extensions, extension) == words.extensions.end()) {
        throw UsageError(fmt::format("{} writes {}, which is not what the name {} says; end it in {}", option,
                                     words.contents, file.filename().string(), words.extensions.front()));
    }
}

} // namespace

Option Outputs::option(std::string name, Format format, std::optional<std::string>& value, std::string help) {
    auto take = [this, name, format, &value](const std::string& file) {
        add({name, format, file});
        value = file;
    };
    return {std::move(name), words_of_format(format).placeholder, std::move(help), std::move(take)};
}

void Outputs::add(Output output) {
    const auto& [option, format, file] = output;
    spare_what_was_meant_as_input(option, file);
    if (format == Format::TreeModel) {
        spare_written_xml(option, file);
    }
    check_extension(option, format, utf8_path(file));
    if (!file.starts_with("/dev/")) { // where /dev/stdout leads is the shell's business
        check_extension(option, format, place_written(file));
    }
    for (const Output& earlier : outputs_) {
        if (would_be_one_file(file, earlier.file)) {
            throw overwriting(option, file, earlier.option + " writes");
        }
    }
    outputs_.push_back(std::move(output));
}

void Outputs::spare(const std::vector<std::string>& inputs,
                    const std::optional<std::string>& loaded_save) const {
    for (const auto& [option, format, file] : outputs_) {
        if (format == Format::Save && loaded_save && are_one_file(file, *loaded_save)) {
            continue;
        }
        for (const std::string& input : inputs) {
            if (are_one_file(file, input)) {
                throw overwriting(option, file, input == file ? "is an input" : "is the input " + input);
            }
        }
    }
}

} // namespace ebertan::cli
