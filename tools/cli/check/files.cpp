#include "check/files.hpp"

#include "machine/review.hpp"
#include "output/messages.hpp"
#include "output/text.hpp"
#include "wrong_file.hpp"

#include <map>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;

// What is of no known kind may be a script for another plugin's loader. If not, the core says what is wrong
// with it.
FileKind kind_to_load_as(const fs::path& file, FileKind kind) {
    if (std::error_code ignored; !fs::exists(file, ignored) || is_shipped_name(file.string())) {
        return FileKind::Scenario;
    }
    const bool is_ours = kind != FileKind::Unknown && kind != FileKind::OtherXml && kind != FileKind::Folder &&
                         kind != FileKind::Source;
    if (is_ours) {
        return kind;
    }
    return lower_case(file.extension().string()) == ".xml" ? FileKind::Scenario : FileKind::Script;
}

ebt_check_options options_for(FileKind kind) {
    using enum FileKind;
    const std::map<FileKind, ebt_check_options> by_kind{
        {Scenario, {.kind = EBT_FILE_SCENARIO}},
        {TiledMap, {.kind = EBT_FILE_SCENARIO}},
        {Character, {.kind = EBT_FILE_CHARACTER}},
        {Actions, {.kind = EBT_FILE_ACTIONS}},
        {Settings, {.kind = EBT_FILE_SETTINGS, .behaviour = "BasicFSM", .parameter = "machine"}},
        {Dialogue, {.kind = EBT_FILE_SETTINGS, .behaviour = "VillagerFSM", .parameter = "dialogue"}},
        {Mover, {.kind = EBT_FILE_MOVER}},
        {Story, {.kind = EBT_FILE_STORY}},
        {Query, {.kind = EBT_FILE_QUERY}},
        {Map, {.kind = EBT_FILE_MAP}},
        {Tileset, {.kind = EBT_FILE_TILESET}},
        {Save, {.kind = EBT_FILE_SAVE}},
        {Recording, {.kind = EBT_FILE_RECORDING}}};
    ebt_check_options options =
        by_kind.contains(kind) ? by_kind.at(kind) : ebt_check_options{.kind = EBT_FILE_SCRIPT};
    options.size = sizeof(options);
    return options;
}

std::vector<Problem> problems_in(const fs::path& file, FileKind kind, const HostSettings& settings,
                                 const FileContext& context) {
    ebt_check_options options = options_for(kind);
    options.scenario = context.scenario ? context.scenario->c_str() : nullptr;
    options.needs_no_map = context.needs_no_map ? 1 : 0;
    std::vector<Problem> problems;
    try {
        for (const Remark& remark :
             kind == FileKind::Machine ? review_file(file, worlds_with(settings), /*must_export=*/false).remarks
                                       : remarks_on(file.string(), options, worlds_with(settings))) {
            problems.push_back({remark.level == Remark::Level::Error ? "error" : "warning",
                                with_arguments_unbroken(remark.message)});
        }
    } catch (const Error& error) {
        problems.push_back({"error", message_of(error)});
    }
    for (Problem& problem : problems) {
        if (!context.needs_no_map && tells_of_missing_map(problem.message)) {
            problem.message += "; if the game needs no map, check with --no-map";
        }
    }
    return problems;
}

} // namespace

Findings check_file(const fs::path& file, const HostSettings& settings, const FileContext& context) {
    const fs::path plain = file.has_filename() ? file : file.parent_path(); // a folder may end in a slash
    const FileKind found = file_kind(plain);
    const bool is_folder = found == FileKind::Folder && !is_shipped_name(plain.string());
    const auto refusal = [&](FileKind wanted) {
        return Findings{kind_name(found), {}, {{"error", wrong_file_message(file.string(), {wanted})}}};
    };
    if (is_folder && first_file_in(plain, {FileKind::Scenario})) {
        return refusal(FileKind::Scenario);
    }
    const FileKind kind = kind_to_load_as(plain, found);
    const FileKind by_name = kind_by_extension(plain);
    const bool has_only_its_name = found == FileKind::Unknown && by_name != FileKind::Unknown;
    Findings findings{
        kind_name(has_only_its_name ? by_name : kind), {}, problems_in(plain, kind, settings, context)};
    // No plugin has taken it for a script after all.
    const bool is_no_script = is_folder ? !first_file_in(plain, {FileKind::Script}) : found == FileKind::Source;
    if (is_no_script && findings.fault_count() != 0) {
        return refusal(is_folder ? FileKind::Scenario : FileKind::Library);
    }
    return findings;
}

} // namespace ebertan::cli
