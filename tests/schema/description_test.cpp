// The readers, the schema and the manual say what the descriptions say.
#include "schema/project_files.hpp"
#include "support/stage.hpp"
#include "xml_reference/files.hpp"
#include "xml_reference/tables.hpp"
#include "xml_reference/wording.hpp"

#include <doctest/doctest.h>
#include <tinyxml2.h>

#include <list>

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

// A coordinate is held to the map's size, and a newer format has a message of its own, so their ranges differ.
std::string range_in_errors(const xml::Type& type) {
    if (type.most == 16383 || type.least == type.most) {
        return "";
    }
    const std::string least = xml_reference::spelt(type.least);
    return (type.excludes_least ? "above " + least + " and at most " : "from " + least + " to ") +
           xml_reference::spelt(type.most);
}

// The node of `copy` that stands where `node` does in its own document.
tinyxml2::XMLNode* counterpart(const tinyxml2::XMLNode& node, tinyxml2::XMLDocument& copy) {
    if (const tinyxml2::XMLNode* previous = node.PreviousSibling()) {
        return counterpart(*previous, copy)->NextSibling();
    }
    return node.Parent() == nullptr ? &copy : counterpart(*node.Parent(), copy)->FirstChild();
}

// An element of a file of every/.
struct Example {
    std::filesystem::path file;
    tinyxml2::XMLElement* element;
    const xml::Part* description;
};

// Holds a copy of every/, and all else that its scenarios need.
struct Sampler : Stage {
    Sampler() {
        constexpr auto whole = std::filesystem::copy_options::recursive;
        std::filesystem::copy(samples, folder.path(), whole);
        std::filesystem::copy(project_folder / "config/maps", folder.path() / "maps", whole);
        folder.write("maps/level.raw", std::string(16, '\0'));
        world.register_library(wading_library());
        for (const std::filesystem::path& file : files_under(samples, ".xml")) {
            tinyxml2::XMLDocument& document = documents.emplace_back();
            REQUIRE(document.LoadFile(file.c_str()) == tinyxml2::XML_SUCCESS);
            for (const xml::Part& root : xml_reference::roots()) {
                gather(file.lexically_relative(samples), document, root, root);
            }
        }
    }

    void gather(const std::filesystem::path& file, tinyxml2::XMLNode& parent, const xml::Part& given,
                const xml::Part& root) {
        const xml::Part& part = given.is_nested ? root.child(given.name) : given;
        for (auto* child = parent.FirstChildElement(part.name); child != nullptr;
             child = child->NextSiblingElement(part.name)) {
            examples.push_back({file, child, &part});
            for (const xml::Part* inner : xml_reference::children_of(part)) {
                gather(file, *child, *inner, root);
            }
        }
    }

    // One that has the attribute, if any has: some attributes apply only beside others.
    [[nodiscard]] const Example& example_of(const xml::Part& element, const char* attribute) const {
        const Example* best = nullptr;
        for (const Example& example : examples) {
            if (std::string_view(example.description->name) == element.name &&
                std::string_view(example.description->help) == element.help &&
                (best == nullptr ||
                 (attribute != nullptr && example.element->Attribute(attribute) != nullptr))) {
                best = &example;
            }
        }
        REQUIRE_MESSAGE(best != nullptr, "no file of every/ has this <", std::string(element.name),
                        ">: ", std::string(element.help));
        return *best;
    }

    // With a value that no range holds, for the attribute, or else for the text.
    std::string errors_with_wrong(const Example& example, const char* attribute) {
        constexpr const char* wrong = "-5e99";
        tinyxml2::XMLDocument copy;
        example.element->GetDocument()->DeepCopy(&copy);
        tinyxml2::XMLElement* element = counterpart(*example.element, copy)->ToElement();
        attribute == nullptr ? element->SetText(wrong) : element->SetAttribute(attribute, wrong);
        REQUIRE(copy.SaveFile((folder.path() / example.file).c_str()) == tinyxml2::XML_SUCCESS);
        std::string errors = errors_with(example.file) + '\n';
        folder.write(example.file, read_file(samples / example.file));
        return errors;
    }

    void check_is_read(const xml::Part& element, const xml::Part& value) {
        const char* attribute = value.is_attribute ? value.name : nullptr;
        const std::string errors = errors_with_wrong(example_of(element, attribute), attribute);
        INFO(std::string(value.name), " of <", std::string(element.name), ">: ", errors);
        for (const char* unread : {"unknown attribute", "does not apply", "stray text"}) {
            CHECK_FALSE(contains(errors, unread));
        }
        if (value.type.is_number()) {
            CHECK(contains(errors, "is out of range: it must be " + range_in_errors(value.type)));
        }
    }

    void check_is_read_whole(const xml::Part& element) {
        (void)example_of(element, nullptr);
        if (element.type.kind != xml::Type::Kind::Nothing) {
            check_is_read(element, element);
        }
        for (const xml::Part& part : element.parts) {
            if (part.is_nested) {
                continue;
            }
            if (!part.is_attribute) {
                check_is_read_whole(part);
            } else if (part.name != std::string_view(xml::any_name)) {
                check_is_read(element, part);
            }
        }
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

    std::filesystem::path samples = project_folder / "tests/schema/every";
    std::list<tinyxml2::XMLDocument> documents;
    std::vector<Example> examples;
};

} // namespace

TEST_CASE("the schema and the manual's tables are up to date") {
    for (const auto& correction : xml_reference::corrections(project_folder)) {
        FAIL_CHECK(correction.first.string(), " is out of date; run ./dev generate");
    }
}

TEST_CASE("a table is put in place of the old one, and nothing may be left out of all tables") {
    using namespace xml;
    const Parts roots{
        element("Cart", required, "A cart.", {attribute("load", number(0, 1e6), by_default(1.7F), "Tons.")})};
    const std::string marked = "Before.\n<!-- ./dev generate lists Cart -->\n";
    const std::string page =
        xml_reference::with_tables({{"page", marked + "| old |\n\n| other |\n"}}, roots).at("page");
    CHECK(page.starts_with(marked + "| Element |"));
    CHECK(page.ends_with("| | `load` | 0 to 10⁶ | 1.7 | Tons. |\n\n| other |\n"));
    CHECK_FALSE(contains(page, "old |"));
    CHECK_THROWS_WITH(xml_reference::with_tables({{"page", "No table.\n"}}, roots),
                      "No table of the manual lists load of <Cart>");
}

TEST_CASE("an element that lies within itself has one row in a table") {
    using namespace xml;
    const Parts roots{
        element("Cart", required, "A cart.", {element("Box", many(), "A box.", {nested("Box", many())})})};
    const auto page_listing = [&](const std::string& heads) {
        return xml_reference::with_tables({{"page", "<!-- ./dev generate lists " + heads + " -->\n"}}, roots)
            .at("page");
    };
    CHECK(page_listing("Cart").ends_with("A cart. |\n| `<Box>` (repeatable) | | `<Box>` |  | A box. |\n"));
    CHECK(page_listing("Cart Cart/Box")
              .ends_with("A box. |\n| `<Box>` (repeatable) | |  |  | As at the top of the file. |\n"));
}

TEST_CASE_FIXTURE(Sampler, "files that use every described element load") {
    for (const std::filesystem::path& file : files_under(samples, ".xml")) {
        if (HAS_LUA != 0 || file.filename() != "scripted.xml") {
            CHECK(errors_with(file.lexically_relative(samples)) == "");
        }
    }
}

TEST_CASE_FIXTURE(Sampler, "all that is described is read, and each number is held to its range") {
    for (const xml::Part& root : xml_reference::roots()) {
        check_is_read_whole(root);
    }
}

} // namespace ebertan::test
