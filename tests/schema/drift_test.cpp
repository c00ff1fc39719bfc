// The schema says what the readers and the manual say.
#include "schema/schema.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <set>
#include <sstream>

namespace ebertan::test {
namespace {

const ebt_library* wading_library() {
    static auto hooks = defaults<ebt_mover_hooks>();
    static const ebt_mover_hooks* const offered = &hooks;
    static auto library = defaults<ebt_library>();
    hooks.name = "Wading";
    library.id = "wading";
    library.mover_hooks = &offered;
    library.mover_hook_count = 1;
    return &library;
}

// Holds a copy of every/, and all else that its scenarios need.
struct Sampler : Stage {
    Sampler() {
        constexpr auto whole = std::filesystem::copy_options::recursive;
        std::filesystem::copy(samples, folder.path(), whole);
        std::filesystem::copy(project_folder / "config/maps", folder.path() / "maps", whole);
        folder.write("maps/level.raw", std::string(16, '\0'));
        world.register_library(wading_library());
    }

    // Of loading the file, or else the scenario that names it.
    std::string errors_with(const std::filesystem::path& file) {
        const std::filesystem::path scenario = file.has_parent_path() ? "scenario.xml" : file;
        try {
            world.load((folder.path() / scenario).string());
            return "";
        } catch (const Error& error) {
            return error.what();
        }
    }

    void
    for_each_file(const std::function<void(const std::filesystem::path&, tinyxml2::XMLDocument&)>& work) const {
        for (const std::filesystem::path& file : files_under(samples, ".xml")) {
            tinyxml2::XMLDocument document;
            REQUIRE(document.LoadFile(file.c_str()) == tinyxml2::XML_SUCCESS);
            work(file.lexically_relative(samples), document);
        }
    }

    std::filesystem::path samples = project_folder / "tests/schema/every";
    Schema schema;
};

std::string place_of(Schema::Declaration declaration) {
    return declaration->Attribute("name") + (", on line " + std::to_string(declaration->GetLineNum()));
}

std::set<std::string> names_in_schema() {
    const Schema schema;
    std::set<std::string> names;
    for (const Schema::Declaration declaration : schema.declarations()) {
        names.insert(declaration->Attribute("name"));
    }
    return names;
}

// Each run of letters that follows `opening`.
std::vector<std::string> words_after(const std::string& opening, const std::string& text) {
    constexpr const char* letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::vector<std::string> words;
    for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at + 1)) {
        const size_t start = at + opening.size();
        if (const size_t end = text.find_first_not_of(letters, start); end != start) {
            words.push_back(text.substr(start, end - start));
        }
    }
    return words;
}

// The elements and attributes in the first two columns of each table whose heading speaks of attributes.
std::vector<std::string> names_in_tables(const std::string& page) {
    std::vector<std::string> names;
    std::istringstream lines(page);
    bool is_listing = false;
    for (std::string line; std::getline(lines, line);) {
        const std::string columns = line.substr(0, line.find('|', line.find('|', 1) + 1));
        is_listing = line.starts_with('|') &&
                     (is_listing || contains(columns, "ttribute |") || columns.ends_with("ttribute "));
        for (const char* opening : {" `", " `<"}) {
            const std::vector<std::string> words = words_after(opening, is_listing ? columns : "");
            names.insert(names.end(), words.begin(), words.end());
        }
    }
    return names;
}

} // namespace

TEST_CASE_FIXTURE(Sampler, "files that use every element and attribute of the schema load") {
    std::set<Schema::Declaration> used;
    for_each_file([&](const std::filesystem::path& file, tinyxml2::XMLDocument& document) {
        schema.walk(*document.RootElement(), [&](Schema::Declaration one, auto&, auto) { used.insert(one); });
        if (HAS_LUA != 0 || file != "scripted.xml") {
            CHECK(errors_with(file) == "");
        }
    });
    for (const Schema::Declaration declaration : schema.declarations()) {
        CHECK_MESSAGE(used.contains(declaration), "no file of every/ uses ", place_of(declaration));
    }
}

TEST_CASE_FIXTURE(Sampler, "each range in the schema is the one that the reader holds a number to") {
    std::set<Schema::Declaration> tried;
    for_each_file([&](const std::filesystem::path& file, tinyxml2::XMLDocument& document) {
        schema.walk(*document.RootElement(), [&](Schema::Declaration one, tinyxml2::XMLElement& element,
                                                 const char* attribute) {
            // A coordinate is held to the map's size, and a newer format has a message of its own.
            const bool is_plain =
                one->Attribute("type", "coordinate") == nullptr && one->Attribute("type", "format") == nullptr;
            const std::string range = schema.range_of(one);
            if (range.empty() || !is_plain || !tried.insert(one).second) {
                return;
            }
            const auto write = [&](const char* value) {
                attribute == nullptr ? element.SetText(value) : element.SetAttribute(attribute, value);
                REQUIRE(document.SaveFile((folder.path() / file).c_str()) == tinyxml2::XML_SUCCESS);
            };
            const std::string sound = attribute == nullptr ? element.GetText() : element.Attribute(attribute);
            write("-5000000000");
            const std::string errors = errors_with(file) + '\n';
            CHECK_MESSAGE(contains(errors, "it must be " + range + '\n'), place_of(one), ": ", errors);
            write(sound.c_str());
        });
    });
    CHECK(tried.size() > 100);
}

TEST_CASE("every name that a reader asks for is in the schema") {
    const std::set<std::string> known = names_in_schema();
    std::set<std::string> asked;
    for (const char* folder :
         {"core/src/formats", "plugins/basic_fsm", "plugins/machine", "plugins/villager"}) {
        for (const std::filesystem::path& file : files_under(project_folder / folder, ".cpp")) {
            if (file.filename().string().starts_with("tile")) {
                continue; // Tiled's files are in its vocabulary, not ours
            }
            const std::string source = read_file(file);
            for (const char* call :
                 {"attribute(\"", "child(\"", "child_text(\"", "children({\"", "children(\"", "text(\""}) {
                const std::vector<std::string> words = words_after(call, source);
                asked.insert(words.begin(), words.end());
            }
        }
    }
    CHECK(asked.size() > 100);
    for (const std::string& name : asked) {
        CHECK_MESSAGE(known.contains(name), name);
    }
}

TEST_CASE("every name in the manual's tables of XML is in the schema") {
    const std::set<std::string> known = names_in_schema();
    for (const char* page : {"xml.md", "machines.md", "story.md", "behaviours.md"}) {
        const std::vector<std::string> names = names_in_tables(read_file(project_folder / "docs" / page));
        CHECK(names.size() > 4);
        for (const std::string& name : names) {
            CHECK_MESSAGE(known.contains(name), page, ": ", name);
        }
    }
}

TEST_CASE("every element and attribute of the schema has help for an editor to show") {
    const Schema schema;
    for (const Schema::Declaration declaration : schema.declarations()) {
        const auto help = tinyxml2::XMLConstHandle(declaration)
                              .FirstChildElement("xs:annotation")
                              .FirstChildElement("xs:documentation");
        CHECK_MESSAGE(help.FirstChild().ToText() != nullptr, place_of(declaration));
    }
}

} // namespace ebertan::test
