#include "viewer.hpp"

namespace ebertan::test {
namespace {

template <class Value>
std::vector<Value> take_values(std::string_view& bytes, size_t count) {
    REQUIRE(bytes.size() >= count * sizeof(Value));
    std::vector<Value> values(count);
    bytes.copy(reinterpret_cast<char*>(values.data()), count * sizeof(Value));
    bytes.remove_prefix(count * sizeof(Value));
    return values;
}

} // namespace

void Viewer::start(const std::string& elements) {
    load(elements);
    start_with({.path = (folder.path() / "scenario.xml").string()});
}

void Viewer::start_with(studio::SessionSettings settings) {
    settings.make_world = [this] {
        World made({.size = sizeof(ebt_world_options), .reloadable = 1});
        if (library != nullptr) {
            made.register_library(library);
        }
        return made;
    };
    session = std::make_unique<studio::Session>(std::move(settings));
}

void Viewer::start_duel() {
    const std::string fighter = R"(<FSM>BasicFSM</FSM><Actions>Spells</Actions><Respawn seconds="1"/>)";
    start(npc_xml("Ann", {4, 10}, "Adept", fighter + R"(<Task seconds="90"><Place x="60" z="10"/></Task>)") +
          npc_xml("Bob", {30, 12}, "Novice", fighter));
}

void Viewer::step(uint32_t ticks) const {
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        session->control(R"({"do": "step"})");
    }
}

json Viewer::play_until_paused() const {
    send({{"do", "speed"}, {"speed", 1024}});
    send({{"do", "play"}});
    json latest = frame();
    while (latest["playing"] == true && latest["tick"] < 100000) {
        (void)session->frame(latest["serial"], 0);
        latest = frame();
    }
    return latest;
}

std::string Viewer::refusal_of(const json& control) const {
    try {
        send(control);
    } catch (const std::runtime_error& refusal) {
        return refusal.what();
    }
    return "";
}

Picture Viewer::picture(ebt_npc npc) const {
    const std::string whole = session->frame(0, npc);
    std::string_view bytes = whole;
    const uint32_t length = take_values<uint32_t>(bytes, 1)[0];
    REQUIRE(length % 4 == 0);
    Picture read;
    read.frame = json::parse(take_values<char>(bytes, length));
    const size_t count = read.frame["npcCount"];
    read.x = take_values<float>(bytes, count);
    read.z = take_values<float>(bytes, count);
    read.heading = take_values<float>(bytes, count);
    read.state = take_values<uint16_t>(bytes, count);
    read.health = take_values<uint8_t>(bytes, count);
    read.faulted = take_values<uint8_t>(bytes, count);
    read.y = take_values<float>(bytes, count);
    REQUIRE(bytes.empty());
    return read;
}

} // namespace ebertan::test
