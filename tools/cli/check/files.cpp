#include "check/files.hpp"

#include "check/stored.hpp"
#include "machine/review_file.hpp"
#include "output/messages.hpp"
#include "output/text.hpp"
#include "trial/places.hpp"
#include "trial/stand_in.hpp"
#include "trial/trial_world.hpp"
#include "wrong_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;

constexpr uint32_t stand_in_side = 64; // of its map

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

std::string stand_in_npc(const std::string& elements, const std::string& character = stand_in_file) {
    return "<NPC><Name>Subject</Name><Position><X>0</X><Z>0</Z></Position>" +
           xml_element("Character", character) + elements + "</NPC>";
}

// A character can be the object of any event.
std::string stand_in_objects(const fs::path& story) {
    constexpr std::string_view attribute = "object";
    const std::string text = rough_text_of(story);
    const std::string folded = lower_case(text);
    std::set<std::string> names;
    for (size_t at = folded.find(attribute); at != std::string::npos; at = folded.find(attribute, at + 1)) {
        const size_t quote = std::min(text.find_first_not_of(" \t\r\n=", at + attribute.size()), text.size());
        if (text[quote] == '"' || text[quote] == '\'') {
            const size_t end = text.find_first_of({text[quote], '<'}, quote + 1);
            names.insert(text.substr(quote + 1, end - quote - 1));
        }
    }
    names.erase("");
    std::string npcs;
    uint32_t place = 0;
    for (const std::string& name : names) {
        npcs +=
            fmt::format("<NPC><Name>{}</Name><Position><X>{}</X><Z>{}</Z></Position>{}</NPC>", name,
                        place % stand_in_side, place / stand_in_side, xml_element("Character", stand_in_file));
        ++place;
    }
    return npcs;
}

// The ways in which a scenario may use a file of this kind.
std::vector<std::string> uses_of(const fs::path& file, FileKind kind, const std::string& name) {
    const auto as_parameter = [&](const char* behaviour) {
        return stand_in_npc(fmt::format(R"(<FSM>{}</FSM><Parameters {}="{}"/>)", behaviour, kind_name(kind),
                                        xml_escaped(name)));
    };
    if (kind == FileKind::Character) {
        return {stand_in_npc("", name)};
    }
    if (kind == FileKind::Actions) {
        return {stand_in_npc(xml_element("Actions", name))};
    }
    if (kind == FileKind::Settings || kind == FileKind::Dialogue) {
        return {as_parameter(kind == FileKind::Settings ? "BasicFSM" : "VillagerFSM")};
    }
    if (kind == FileKind::Story) {
        return {stand_in_objects(file) + xml_element("Story", name)};
    }
    if (kind == FileKind::Mover) {
        return {fmt::format(R"(<Mover file="{}"/>)", xml_escaped(name))};
    }
    const std::string script = xml_element("Script", name);
    return {stand_in_npc(script), R"(<Mover name="Subject">)" + script + "</Mover>",
            R"(<Object name="here" x="0" z="0"/>)" + xml_element("Story", stand_in_file) +
                xml_element("TaskScript", name)};
}

// Throws the errors of its first use, unless it has another.
void load_part(World& world, const fs::path& file, FileKind kind) {
    const fs::path home = home_of(file);
    world.supply((home / "characters" / stand_in_file).string(),
                 R"(<NPC><Attributes hp="100" mana="100"/></NPC>)");
    world.supply((home / "stories" / stand_in_file).string(),
                 R"(<Story><GameState><Name>Start</Name>
                    <Substates><Substate object="here">arrived</Substate></Substates></GameState></Story>)");
    const fs::path folder = home == file.parent_path() ? "." : file.parent_path().filename();
    std::exception_ptr first_error;
    for (const std::string& use : uses_of(file, kind, (folder / file.filename()).generic_string())) {
        try {
            load_stand_in(
                world, home,
                fmt::format(R"(<Scenario><Map width="{0}" depth="{0}"/>{1}</Scenario>)", stand_in_side, use));
            return;
        } catch (const Error&) {
            first_error = first_error ? first_error : std::current_exception();
        }
    }
    std::rethrow_exception(first_error);
}

// In a map that has no tiles.
void load_tileset(World& world, const fs::path& file) {
    const std::string map = fs::path(stand_in_file).replace_extension(".tmx").string();
    world.supply(
        (file.parent_path() / map).string(),
        fmt::format(R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">)"
                    R"(<tileset firstgid="1" source="{}"/></map>)",
                    xml_escaped(file.filename().string())));
    load_stand_in(world, file.parent_path(), fmt::format(R"(<Scenario><Map tiled="{}"/></Scenario>)", map));
}

// Its errors, and then its warnings.
std::vector<Problem> problems_in(const fs::path& file, FileKind kind, const HostSettings& settings,
                                 const std::optional<std::string>& scenario) {
    std::vector<Problem> problems;
    const auto add = [&](const char* level, const std::vector<std::string>& messages) {
        // A stand-in names its neighbour as ./NAME, so that no folder is searched first.
        const std::string as_named = (file.parent_path() / "." / file.filename()).string();
        for (const std::string& message : messages) {
            problems.push_back({level, replaced(message, as_named, file.string())});
        }
    };
    std::optional<TrialWorld> trial;
    const auto world_in = [&](const fs::path& home) -> World& {
        return trial.emplace(settings.plugin_folders, settings.no_native_mods, home).world();
    };
    try {
        if (kind == FileKind::Map) {
            const Map map(file.string());
        } else if (kind == FileKind::Scenario || kind == FileKind::TiledMap) {
            world_in("").load(file.string());
        } else if (kind == FileKind::Tileset) {
            load_tileset(world_in(""), file);
        } else if (kind == FileKind::Save) {
            load_save(world_in(""), file.string(), scenario);
        } else if (kind == FileKind::Recording) {
            load_recording(world_in(""), file.string(), scenario);
        } else {
            load_part(world_in(home_of(file).empty() ? "." : home_of(file)), file, kind);
        }
    } catch (const Error& error) {
        add("error", lines_in(message_of(error)));
    }
    if (trial) {
        add("warning", trial->warnings());
    }
    return problems;
}

std::vector<Problem> problems_in_machine(const fs::path& file, const HostSettings& settings) {
    std::vector<Problem> problems;
    try {
        for (const Remark& remark : review_file(file, settings).remarks) {
            problems.push_back(
                {remark.level == Remark::Level::Error ? "error" : "warning", remark_in(file, remark)});
        }
    } catch (const Error& error) {
        problems.push_back({"error", message_of(error)});
    }
    return problems;
}

} // namespace

Findings check_file(const fs::path& file, const HostSettings& settings,
                    const std::optional<std::string>& scenario) {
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
    Findings findings{kind_name(has_only_its_name ? by_name : kind)};
    if (kind == FileKind::Machine) {
        findings.problems = problems_in_machine(plain, settings);
    } else {
        findings.problems = problems_in(plain, kind, settings, scenario);
        findings.sort_by_line();
    }
    // No plugin has taken it for a script after all.
    const bool is_no_script = is_folder ? !first_file_in(plain, {FileKind::Script}) : found == FileKind::Source;
    if (is_no_script && findings.fault_count() != 0) {
        return refusal(is_folder ? FileKind::Scenario : FileKind::Library);
    }
    return findings;
}

} // namespace ebertan::cli
