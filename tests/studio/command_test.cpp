#include "studio/running_studio.hpp"

namespace ebertan::test {

TEST_CASE_FIXTURE(Project, "the studio serves its installed page, and Ctrl-C ends it cleanly") {
    RunningStudio studio(*this);
    CHECK(studio.ask("GET", "/").body == "<title>Studio</title>");
    CHECK(contains(studio.ask("GET", "/studio.js").head, "Content-Type: text/javascript"));
    CHECK(studio.control({{"do", "play"}}).status == 200);

    const Result result = studio.process.interrupt();
    CHECK(result.status == 0);
    CHECK(result.errors == "");
}

TEST_CASE_FIXTURE(Project, "a restart takes the same port, and makes the old token worthless") {
    RunningStudio first(*this, "scene.xml --no-open");
    CHECK(first.ask("GET", "/api/scene").status == 200);
    first.process.interrupt();

    const RunningStudio second(*this, "scene.xml --no-open");
    CHECK(second.port == first.port);
    CHECK(second.ask("GET", "/api/scene", "", {{"X-Ebertan-Token", first.token}}).status == 401);
}

TEST_CASE_FIXTURE(Project, "a port in use is refused if it was asked for, and passed over if not") {
    const RunningStudio first(*this, "scene.xml --no-open");
    const Project other;
    other.expect_failure("studio scene.xml --no-open --port " + first.port, 1,
                         "port " + first.port + " is in use");

    const RunningStudio second(other, "scene.xml --no-open");
    CHECK(second.port != first.port);
    CHECK(contains(other.read("stderr"), "taking " + second.port));
}

TEST_CASE_FIXTURE(Project, "the studio says why it cannot start") {
    expect_failure("studio scene.xml --no-open --port 65536", 2, "--port");
    expect_failure("studio nowhere.xml --no-open --port 0", 1, "nowhere.xml");
    expect_failure("studio machines/Idler.xml --no-open --port 0", 1, "this is a machine, not a scenario");
    fs::remove_all(prefix.path() / PAGE_DIR);
    expect_failure("studio scene.xml --no-open --port 0", 1, "Node.js");
}

TEST_CASE_FIXTURE(Project, "a scenario with errors is served all the same, so that they can be fixed") {
    scene(npc_xml("Orla", {4, 16}, "Adept", "<FSM>BasicFMS</FSM>"));
    const RunningStudio studio(*this);
    CHECK(contains(read("stderr"), "scene.xml:2: unknown FSM"));
    CHECK(contains(studio.ask("GET", "/api/scene").error(), "scene.xml:2: unknown FSM"));
    CHECK(studio.open("machines/Idler.xml").status == 200);
}

TEST_CASE_FIXTURE(Project, "the desktop is given the address, and one that has no browser is only a warning") {
    prelude = "export PATH=\"$PWD/desktop\";";
    SUBCASE("with an opener") {
        for (const char* opener : {"desktop/xdg-open", "desktop/open"}) {
            fs::permissions(folder.write(opener, "#!/bin/sh\necho \"$1\" >opened\n"), fs::perms::owner_all);
        }
        const RunningStudio studio(*this, "scene.xml --port 0");
        studio.process.wait_for("opened", "\n");
        CHECK(read("opened") == studio.address + "\n");
    }
    SUBCASE("with none") {
        const RunningStudio studio(*this, "scene.xml --port 0");
        studio.process.wait_for("stderr", "open the address yourself");
        CHECK(studio.ask("GET", "/").status == 200);
    }
}

TEST_CASE_FIXTURE(Project, "a shipped scenario is worked on in a copy, which a later start keeps") {
    const fs::path config = prefix.path() / CONFIG_DIR;
    const std::string shipped = read_file(config / "machines/Patrol.xml");
    const std::string path = "machines/Patrol.xml";

    RunningStudio by_name(*this, "patrol --npcs 4 --port 0 --no-open");
    CHECK(contains(read("stdout"), "ebertan-studio"));
    CHECK(by_name.ask("GET", "/api/scene").value()["npcs"].size() == 4);
    CHECK(by_name.save(path, machine_xml(), by_name.open(path).value()["revision"]).status == 200);
    by_name.process.interrupt();
    CHECK(read("ebertan-studio/machines/Patrol.xml") == machine_xml());

    const RunningStudio by_path(*this,
                                "'" + (config / "patrol.xml").string() + "' --npcs 4 --port 0 --no-open");
    CHECK(by_path.open(path).value()["text"] == machine_xml());
    CHECK(read_file(config / path) == shipped);
}

TEST_CASE_FIXTURE(Project, "no working copy is made among the installed files") {
    const fs::path config = prefix.path() / CONFIG_DIR;
    fs::create_directory_symlink(config / "machines", folder.path() / "ebertan-studio");
    expect_failure("studio patrol --no-open --port 0", 1, "start it in a folder of your own");
    CHECK(!fs::exists(config / "machines/patrol.xml"));
}

} // namespace ebertan::test
