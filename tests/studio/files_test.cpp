#include "studio/running_studio.hpp"

namespace ebertan::test {
namespace {

constexpr const char* idler = "machines/Idler.xml";

void expect_out_of_reach(const RunningStudio& studio, const std::string& path) {
    INFO(path);
    CHECK(studio.open(path).status == 403);
    CHECK(studio.save(path, machine_xml("Changed"), nullptr).status == 403);
}

std::string tree_xml(const std::string& node) {
    return "<root BTCPP_format='4'><BehaviorTree ID='Main'>" + node + "</BehaviorTree></root>";
}

size_t file_count(const fs::path& folder) {
    return static_cast<size_t>(std::distance(fs::directory_iterator(folder), fs::directory_iterator()));
}

} // namespace

TEST_CASE_FIXTURE(Project, "no path leads out of the scenario's machines") {
    Folder outside;
    const std::string file = outside.write("Theirs.xml", machine_xml());
    const std::string beside = "../" + outside.path().filename().string();
    const RunningStudio studio(*this);
    for (const std::string& path : std::vector<std::string>{
             file, "machines/" + file, beside + "/Theirs.xml", "machines/../" + beside + "/New.xml",
             "machines/../scene.xml", "scene.xml", "machines/..\\scene.xml", "machines\\Idler.xml",
             "machines/C:New.xml", "machines/New.lua", "machines/.xml", "machines/", "",
             std::string("machines/New.so\0.xml", 20), "machines/" + std::string(300, 'a') + ".xml"}) {
        expect_out_of_reach(studio, path);
    }
    CHECK(read_file(file) == machine_xml());
    CHECK(file_count(outside.path()) == 1);
    CHECK(file_count(folder.path() / "machines") == 1);
}

TEST_CASE_FIXTURE(Project, "no link leads out of the scenario's folder") {
    Folder outside;
    const fs::path file = outside.write("Theirs.xml", machine_xml());
    const fs::path machines = folder.path() / "machines";
    const RunningStudio studio(*this);

    fs::create_symlink(file, machines / "Theirs.xml");
    fs::create_symlink(outside.path() / "New.xml", machines / "New.xml");
    expect_out_of_reach(studio, "machines/Theirs.xml");
    expect_out_of_reach(studio, "machines/New.xml");

    for (const fs::path& target : {outside.path(), outside.path() / "unmade", prefix.path() / CONFIG_DIR}) {
        fs::remove_all(machines);
        fs::create_directory_symlink(target, machines);
        expect_out_of_reach(studio, "machines/Theirs.xml");
        expect_out_of_reach(studio, "machines/New.xml");
        CHECK(!contains(studio.ask("GET", "/api/project").body, "Theirs"));
    }
    CHECK(read_file(file) == machine_xml());
    CHECK(file_count(outside.path()) == 1);
}

TEST_CASE_FIXTURE(Project, "only the folder's own scenarios and recordings can be opened") {
    const Project other;
    const fs::path theirs = other.folder.path() / "scene.xml";
    fs::create_symlink(theirs, folder.path() / "linked.xml");
    REQUIRE(run("run scene.xml --ticks 5 --record game.rec").status == 0);
    const RunningStudio studio(*this);

    CHECK(studio.ask("GET", "/api/worlds").value()["paths"] ==
          json{"duel.xml", "game.rec", "outpost.xml", "scene.xml"});
    for (const std::string& path : std::vector<std::string>{theirs, theirs.lexically_relative(folder.path()),
                                                            "linked.xml", "patrol", "meadow.pgm"}) {
        CHECK(studio.control({{"do", "open"}, {"path", path}}).status == 403);
    }
    CHECK(studio.control({{"do", "open"}, {"path", "game.rec"}}).status == 200);
    CHECK(studio.ask("GET", "/api/scene").value()["isRecording"] == true);
}

TEST_CASE_FIXTURE(Project, "an installed machine is saved as a copy, which then hides it") {
    const std::string path = "machines/Patrol.xml";
    const std::string shipped = read_file(prefix.path() / CONFIG_DIR / path);
    const RunningStudio studio(*this);
    const auto is_listed = [&](bool is_installed) {
        const json machines = studio.ask("GET", "/api/project").value()["machines"];
        const json patrol{{"name", "Patrol"}, {"path", path}, {"installed", is_installed}};
        return std::count(machines.begin(), machines.end(), patrol) == 1;
    };

    CHECK(is_listed(true));
    CHECK(studio.open(path).value() == json{{"text", shipped}, {"revision", nullptr}});
    CHECK(contains(studio.save(path, machine_xml(), nullptr).error(), "a machine named Patrol already"));
    const json copy{{"text", machine_xml()}, {"revision", nullptr}, {"from", path}};
    CHECK(studio.ask("PUT", "/api/machine?path=" + path, copy.dump()).status == 200);
    CHECK(is_listed(false));
    CHECK(!is_listed(true));
    CHECK(read_file(prefix.path() / CONFIG_DIR / path) == shipped);
}

TEST_CASE_FIXTURE(Project, "a new name may hide no other behaviour or its settings, in any letter case") {
    folder.write("trees/Scout.xml", tree_xml("<AlwaysSuccess/>"));
    folder.write("machines/Tuning.xml", "<Tuning/>");
    const RunningStudio studio(*this);
    for (const std::string path :
         {"machines/BasicFSM.xml", "machines/basicfsm.XML", "machines/Tuning.xml", "machines/tuning.xml",
          "machines/IDLER.xml", "machines/warlord.xml", "machines/guardfsm.xml", "machines/scout.xml",
          "machines/Patrol_files.xml", "trees/SCOUT.xml", "trees/champion.xml"}) {
        INFO(path);
        CHECK(contains(studio.save(path, machine_xml(), nullptr).error(), "Choose another name"));
        CHECK(studio.ask("POST", "/api/name", json{{"path", path}}.dump()).status == 403);
    }
    const json false_copy{{"text", machine_xml()}, {"revision", nullptr}, {"from", "machines/BasicFSM.xml"}};
    CHECK(studio.ask("PUT", "/api/machine?path=machines/BasicFSM.xml", false_copy.dump()).status == 403);
    CHECK(studio.ask("POST", "/api/name", json{{"path", idler}}.dump()).status == 409);
    CHECK(studio.ask("POST", "/api/name", json{{"path", "machines/Fresh.xml"}}.dump()).status == 200);
    CHECK(read("machines/Tuning.xml") == "<Tuning/>");
    CHECK(file_count(folder.path() / "machines") == 2);
    CHECK(file_count(folder.path() / "trees") == 1);
}

TEST_CASE_FIXTURE(Project, "no path or link leads out of the scenario's trees") {
    Folder outside;
    const fs::path file = outside.write("Theirs.xml", tree_xml("<AlwaysSuccess/>"));
    const fs::path trees =
        fs::path(folder.write("trees/Scout.xml", tree_xml("<AlwaysSuccess/>"))).parent_path();
    fs::create_symlink(file, trees / "Theirs.xml");
    fs::create_directory_symlink(outside.path(), trees / "linked");
    fs::create_directory_symlink(outside.path() / "unmade", trees / "dangling");
    const RunningStudio studio(*this);
    for (const char* path :
         {"trees/../scene.xml", "trees/parts/../../scene.xml", "trees//New.xml", "trees/.git/New.xml",
          "trees/New.lua", "trees", "treesNew.xml", "trees/Theirs.xml", "trees/linked/Theirs.xml",
          "trees/linked/deeper/New.xml", "trees/dangling/deeper/New.xml", "machines/parts/New.xml"}) {
        expect_out_of_reach(studio, path);
    }
    CHECK(!contains(studio.ask("GET", "/api/project").body, "Theirs"));
    CHECK(file_count(outside.path()) == 1);
}

TEST_CASE_FIXTURE(Project, "a tree is listed, saved and reviewed, alone or as a part of what includes it") {
    const std::string part = "trees/parts/Look.xml";
    const std::string parts =
        "<root><BehaviorTree ID='Look'>\n<Script code='seen := range'/></BehaviorTree></root>";
    const std::string whole = "<root><include path='parts/Look.xml'/><BehaviorTree ID='Scout'>\n"
                              "<SubTree ID='Look' range='3'/></BehaviorTree></root>";
    const RunningStudio studio(*this);
    const auto messages_on = [&](const json& request) {
        return studio.ask("POST", "/api/review", request.dump()).value()["messages"];
    };
    CHECK(messages_on({{"path", "trees/Scout.xml"}, {"text", whole}}) != json::array());
    REQUIRE(studio.save(part, parts, nullptr).status == 200);
    CHECK(messages_on({{"path", "trees/Scout.xml"}, {"text", whole}}) == json::array());
    REQUIRE(studio.save("trees/Scout.xml", whole, nullptr).status == 200);

    const json trees = studio.ask("GET", "/api/project").value()["trees"];
    CHECK(trees.at(1) == json{{"name", "parts/Look"}, {"path", part}, {"installed", false}});
    CHECK(studio.open(part).value()["text"] == parts);
    CHECK(messages_on({{"path", part}, {"text", parts}}) != json::array());
    CHECK(messages_on({{"path", part}, {"text", parts}, {"within", "trees/Scout.xml"}}) == json::array());

    const json wrong =
        messages_on({{"path", part},
                     {"text", "<root><BehaviorTree ID='Look'>\n\n<Sequense/></BehaviorTree></root>"},
                     {"within", "trees/Scout.xml"}});
    CHECK(wrong.at(0)["line"] == 3);
    CHECK(contains(wrong.at(0)["text"].get<std::string>(), "Sequence"));
}

TEST_CASE_FIXTURE(Project, "a file that has changed since it was opened is overwritten only on request") {
    const RunningStudio studio(*this);
    const json opened = studio.open(idler).value()["revision"];
    CHECK(studio.save(idler, machine_xml("Mine"), nullptr).status == 409);

    // Neither its size nor its time gives the change away.
    const fs::file_time_type time = fs::last_write_time(folder.path() / idler);
    fs::last_write_time(folder.write(idler, machine_xml("Nest")), time);
    const Answer conflict = studio.save(idler, machine_xml("Mine"), opened);
    CHECK(conflict.status == 409);
    CHECK(contains(conflict.error(), "changed on disk"));
    CHECK(conflict.value()["text"] == machine_xml("Nest"));
    CHECK(read(idler) == machine_xml("Nest"));

    const Answer saved = studio.save(idler, machine_xml("Mine"), conflict.value()["revision"]);
    CHECK(read(idler) == machine_xml("Mine"));

    fs::remove(folder.path() / idler);
    CHECK(contains(studio.save(idler, machine_xml(), saved.value()["revision"]).error(), "deleted"));
}

TEST_CASE_FIXTURE(Project, "a save that fails half way leaves the old file whole, and nothing else") {
    prelude = "ulimit -f 64;";
    const RunningStudio studio(*this);
    const Answer answer = studio.save(idler, std::string(1 << 20, ' '), studio.open(idler).value()["revision"]);
    CHECK(contains(answer.error(), "Idler.xml: cannot be written"));
    CHECK(read(idler) == machine_xml());
    CHECK(file_count(folder.path() / "machines") == 1);
}

TEST_CASE_FIXTURE(Project, "a save keeps the file's permissions, and leaves a read-only one alone") {
    const fs::path file = folder.path() / idler;
    const fs::perms only_mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, only_mine);
    const RunningStudio studio(*this);
    const Answer saved = studio.save(idler, machine_xml("Mine"), studio.open(idler).value()["revision"]);
    CHECK(fs::status(file).permissions() == only_mine);

    fs::permissions(file, fs::perms::owner_read);
    CHECK(contains(studio.save(idler, machine_xml(), saved.value()["revision"]).error(), "read-only"));
    CHECK(read(idler) == machine_xml("Mine"));
}

TEST_CASE_FIXTURE(Project, "a file in a legacy encoding is saved as UTF-8, with the line ends that it had") {
    folder.write("machines/Old.xml",
                 "<?xml version='1.0' encoding='windows-1250'?>\r\n<Machine>\xAF</Machine>\r\n");
    const RunningStudio studio(*this);
    const json file = studio.open("machines/Old.xml").value();
    CHECK(file["text"] == "<?xml version='1.0' encoding='windows-1250'?>\n<Machine>Ż</Machine>\n");
    CHECK(studio.save("machines/Old.xml", file["text"], file["revision"]).status == 200);
    CHECK(read("machines/Old.xml") == "<?xml version='1.0' encoding='UTF-8'?>\r\n<Machine>Ż</Machine>\r\n");
}

TEST_CASE_FIXTURE(Project, "a file with a byte-order mark or in UTF-16 is opened and saved with all its text") {
    const std::u16string wide = u"\uFEFF<!-- č上 -->\r\n<Machine>Ż</Machine>\r\n";
    const std::string text = "<!-- č上 -->\n<Machine>Ż</Machine>\n";
    const std::string windows_text = "<!-- č上 -->\r\n<Machine>Ż</Machine>\r\n";
    const auto utf16 = [](std::u16string units, bool is_big_endian, bool has_returns) {
        std::erase_if(units, [&](char16_t unit) { return unit == u'\r' && !has_returns; });
        std::string bytes;
        for (const char16_t unit : units) {
            const auto high = static_cast<char>(unit >> 8U);
            const auto low = static_cast<char>(unit & 0xFFU);
            bytes += is_big_endian ? std::string{high, low} : std::string{low, high};
        }
        return bytes;
    };
    const std::vector<std::pair<std::string, std::string>> before_and_after{
        {"\xEF\xBB\xBF" + windows_text, "\xEF\xBB\xBF" + windows_text},
        {utf16(wide, false, true), windows_text},
        {utf16(wide, true, true), windows_text},
        {utf16(wide, false, false), text}};
    const RunningStudio studio(*this);
    for (const auto& [before, after] : before_and_after) {
        folder.write("machines/Old.xml", before);
        CHECK(contains(studio.ask("GET", "/api/project").body, "machines/Old.xml"));
        const json file = studio.open("machines/Old.xml").value();
        CHECK(file["text"] == text);
        CHECK(studio.save("machines/Old.xml", file["text"], file["revision"]).status == 200);
        CHECK(read("machines/Old.xml") == after);
    }
}

TEST_CASE_FIXTURE(Project, "a file that cannot be opened is told of by name") {
    folder.write("machines/Garbled.xml", "<Machine>\n\xF3\n</Machine>");
    folder.write("machines/Huge.xml", std::string(5 << 20, ' '));
    const RunningStudio studio(*this);
    CHECK(contains(studio.open("machines/Garbled.xml").error(), "Garbled.xml:2: "));
    CHECK(contains(studio.open("machines/Huge.xml").error(), "Huge.xml: it is larger than 4 MiB"));
    CHECK(contains(studio.open("machines/Gone.xml").error(), "Gone.xml: there is no such machine"));
}

} // namespace ebertan::test
