#include "studio/running_studio.hpp"

#include <cstring>
#include <map>

namespace ebertan::test {
namespace {

std::string state_after_steps(const RunningStudio& studio) {
    for (int step = 0; step < 3; ++step) {
        REQUIRE(studio.control({{"do", "step"}}).status == 200);
    }
    const json npc = studio.ask("GET", "/api/scene").value()["npcs"].at(0)["handle"];
    const std::string frame = studio.ask("GET", "/api/frame?after=0&npc=" + npc.dump()).body;
    uint32_t length = 0;
    REQUIRE(frame.size() > sizeof(length));
    std::memcpy(&length, frame.data(), sizeof(length));
    return json::parse(frame.substr(sizeof(length), length)).at("detail").at("state");
}

} // namespace

TEST_CASE_FIXTURE(Project, "the running world takes up a saved machine, unless it has errors") {
    const std::string path = "machines/Idler.xml";
    const RunningStudio studio(*this);
    const json good = studio.save(path, machine_xml("Dream"), studio.open(path).value()["revision"]).value();
    CHECK(good["reload"] == "done");
    CHECK(state_after_steps(studio) == "Dream");

    const json bad = studio.save(path, "<Machine/>", good["revision"]).value();
    CHECK(bad["reload"] == "refused");
    CHECK(read(path.c_str()) == "<Machine/>");
    CHECK(state_after_steps(studio) == "Dream");

    CHECK(studio.save("machines/Żółw & co.xml", machine_xml(), nullptr).value()["reload"] == "unused");
    CHECK(read("machines/Żółw & co.xml") == machine_xml());
}

TEST_CASE_FIXTURE(Project, "a review gives a machine's Lua, or its errors by line, and writes nothing") {
    const RunningStudio studio(*this);
    const auto review = [&](const std::string& text) {
        return studio.ask("POST", "/api/review", json{{"path", "machines/Draft.xml"}, {"text", text}}.dump())
            .value();
    };
    const json good = review(machine_xml());
    CHECK(good["messages"] == json::array());
    CHECK(good["lua"].size() == 2);

    std::string text = machine_xml();
    const json bad = review(text.replace(text.find("hp"), 2, "ff_Nothing"));
    CHECK(bad["lua"] == json::array());
    CHECK(bad["messages"].at(0)["level"] == "error");
    CHECK(bad["messages"].at(0)["line"] == 3);
    CHECK(!fs::exists(folder.path() / "machines/Draft.xml"));
}

TEST_CASE_FIXTURE(Project, "the shipped statecharts pass a review, and a half-drawn one gets only warnings") {
    const RunningStudio studio(*this);
    const auto messages_on = [&](const json& text) {
        const json request{{"path", "machines/Draft.xml"}, {"text", text}};
        return studio.ask("POST", "/api/review", request.dump()).value()["messages"];
    };
    for (const char* path : {"machines/GuardChart.xml", "machines/Warlord.xml"}) {
        CHECK(messages_on(studio.open(path).value()["text"]) == json::array());
    }
    const json messages = messages_on("<Machine><State name='One'/><State name='Two'/></Machine>");
    CHECK_FALSE(messages.empty());
    for (const json& message : messages) {
        CHECK(message["level"] == "warning");
    }
}

TEST_CASE_FIXTURE(Project, "the project offers commands and queries, but no lasting actions") {
    const RunningStudio studio(*this);
    const json project = studio.ask("GET", "/api/project").value();
    std::map<std::string, std::string> kinds;
    for (const json& function : project["functions"]) {
        kinds[function["name"]] = function["kind"];
    }
    CHECK_FALSE(kinds.contains("WalkTo"));
    CHECK(kinds["ff_GoTo"] == "command");
    CHECK(kinds["ff_Arrived"] == "query");
}

} // namespace ebertan::test
