#include "village.hpp"

#include <doctest/doctest.h>

namespace ebertan::test {

Village::Village() {
    on["*"] = [](Npc npc) { npc.follow_task(); };
    on["Asker"] = [this](Npc npc) {
        for (const ebt_message& message : npc.messages()) {
            if (std::string_view(message.kind) == "answer") {
                answer_ = {message.text, message.about, message.cell, message.value};
            }
        }
    };
}

void Village::settle(const std::string& elements) {
    load(R"(<Neutral sides="1 8"/><Neutral sides="2 8"/>)" + elements + puppet_xml("Asker", {63, 0}));
}

Answer Village::ask(const std::string& villager, const std::string& topic, const std::string& about) {
    answer_.reset();
    world.send({.size = sizeof(ebt_message),
                .from = world.find("Asker"),
                .to = world.find(villager),
                .about = about.empty() ? 0 : world.find(about),
                .kind = "ask",
                .text = topic.c_str()});
    run(3);
    REQUIRE(answer_.has_value());
    const Answer answer = answer_.value_or(Answer{});
    CHECK(events(EBT_EVENT_SAY, villager).back().text == answer.text);
    return answer;
}

std::string villager_xml(const std::string& name, ebt_cell cell, const std::string& parameters) {
    return npc_xml(name, cell, "Villager", "<FSM>VillagerFSM</FSM><Parameters " + parameters + "/>");
}

std::string idler_xml(const std::string& name, ebt_cell cell, const std::string& parameters) {
    return villager_xml(name, cell, R"(hours="0; 24; 24; 24; 24" )" + parameters);
}

std::string walker_xml(const std::string& name, ebt_cell from, ebt_cell to) {
    return puppet_xml(name, from, "Adept",
                      R"(<Task><Place x=")" + std::to_string(to.x) + R"(" z=")" + std::to_string(to.z) +
                          R"("/></Task>)");
}

} // namespace ebertan::test
