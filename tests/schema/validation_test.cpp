#include "cli/shell.hpp"
#include "schema/project_files.hpp"
#include "xml_reference/schema.hpp"

namespace ebertan::test {
namespace {

struct Validator : Shell {
    // In CI these tests must run, and so fail without it.
    static bool lacks_xmllint() {
        return std::getenv("CI") == nullptr && std::system("command -v xmllint >/dev/null") != 0;
    }

    [[nodiscard]] Result validate(const std::vector<fs::path>& files) {
        std::string arguments = "--noout --nonet --schema '" + schema.string() + "'";
        for (const fs::path& file : files) {
            arguments += " '" + file.string() + "'";
        }
        program = "xmllint";
        return run(arguments);
    }

    fs::path schema = project_folder / "config/ebertan.xsd";
};

} // namespace

TEST_CASE_FIXTURE(Validator, "every shipped file is valid" * doctest::skip(Validator::lacks_xmllint())) {
    std::vector<fs::path> files;
    for (const char* shipped : {"config", "examples", "tests/samples", "tests/schema/every"}) {
        std::ranges::copy(files_under(project_folder / shipped, ".xml"), std::back_inserter(files));
    }
    // The elements of a tree are named after functions, which no schema can know.
    std::erase_if(files, [](const fs::path& file) { return contains(read_file(file), "<root "); });
    CHECK(files.size() > 40);
    const Result result = validate(files);
    CHECK_MESSAGE(result.status == 0, result.errors);
}

TEST_CASE_FIXTURE(Validator, "every file of a new project is valid, and names the schema" *
                                 doctest::skip(Validator::lacks_xmllint())) {
    for (const std::string kind : {"scenario", "machine", "script", "plugin"}) {
        REQUIRE(run(std::string("new ").append(kind).append(" Made_").append(kind)).status == 0);
    }
    std::vector<fs::path> files = files_under(folder.path(), ".xml");
    std::erase_if(files, [](const fs::path& file) { return !contains(file.string(), "/Made_"); });
    CHECK(files.size() == 7);
    for (const fs::path& file : files) {
        CHECK(contains(read_file(file), R"(xsi:noNamespaceSchemaLocation="file:///)"));
        CHECK(contains(read_file(file), R"(/ebertan/config/ebertan.xsd")"));
    }
    const Result result = validate(files);
    CHECK_MESSAGE(result.status == 0, result.errors);
}

TEST_CASE_FIXTURE(Validator, "wrong files are not valid" * doctest::skip(Validator::lacks_xmllint())) {
    const std::vector<std::pair<const char*, const char*>> faults{
        {"<Scenery/>", "Scenery"},
        {"<Scenario><Mpa/></Scenario>", "Mpa"},
        {"<Scenario tickRate='0'/>", "tickRate"},
        {"<Scenario><Navigation paths='quick'/></Scenario>", "quick"},
        {"<Scenario><NPC><Position><X>east</X></Position></NPC></Scenario>", "east"},
        {"<Scenario><Object name='well' x='120%' z='1'/></Scenario>", "120%"},
        {"<NPC><Attributes mana='5'/></NPC>", "'hp'"},
        {"<Actions><Action name='Bite' success='1,5'/></Actions>", "success"},
        {"<Mover><Cost terrain='water'>wet</Cost></Mover>", "wet"},
        {"<Machine><State name='A'><Parallel name='B'><State name='A'/></Parallel></State></Machine>", "'A'"},
        {"<Machine><Parallel name='A'><State name='B' ends='well'/></Parallel></Machine>", "well"},
        {"<Dialogue><Unknown><Line memory='saw'>No.</Line></Unknown></Dialogue>", "memory"}};
    for (const auto& fault : faults) {
        const Result result = validate({folder.write("wrong.xml", fault.first)});
        INFO(result.errors);
        CHECK(result.status == 3);
        CHECK(contains(result.errors, fault.second));
    }
}

TEST_CASE_FIXTURE(Validator, "an element that lies within itself is checked at every depth" *
                                 doctest::skip(Validator::lacks_xmllint())) {
    using namespace xml;
    const Parts held{attribute("name", unique(name()), required, "Its name."),
                     attribute("beside", name_of("Box"), optional, "A box."),
                     element("Label", many(), "A label.", {attribute("text", unique(name()), required, "")}),
                     nested("Box", many()), nested("Bag", many())};
    const Part cart = element("Cart", required, "A cart.",
                              {element("Box", many(), "A box.", held), element("Bag", many(), "A bag.", held)});
    schema = folder.write("cart.xsd", xml_reference::schema_of({cart}));
    const auto status_with = [&](const std::string& deep) {
        return validate(
                   {folder.write("cart.xml", "<Cart><Box name='a' beside='c'><Bag name='b'><Box name='c'>" +
                                                 deep + "</Box></Bag></Box></Cart>")})
            .status;
    };
    CHECK(status_with("<Bag name='d' beside='a'/><Label text='up'/><Box name='e'/><Bag name='f'/>") == 0);
    for (const char* wrong : {"<Box/>", "<Cart/>", "<Box name='a'/>", "<Bag name='d' beside='b'/>",
                              "<Label text='up'/><Label text='up'/>"}) {
        CHECK_MESSAGE(status_with(wrong) == 3, std::string(wrong));
    }
}

} // namespace ebertan::test
