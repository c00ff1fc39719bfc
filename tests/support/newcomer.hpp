// A reload that touches no script, and brings names that no running script has met.
#pragma once

#include "support/stage.hpp"

namespace ebertan::test {

// Reloads a world of `elements` with Zed added, who has 7 of the variable `zeal`, and the action Pray.
inline bool reload_with_newcomer(Stage& stage, const std::string& elements, const std::string& behaviour) {
    stage.folder.write("characters/Zealot.xml",
                       R"(<NPC><Name>Zealot</Name><Attributes hp="9"/><Variable name="zeal" max="7"/></NPC>)");
    stage.folder.write("actions/Rites.xml", R"(<Actions><Action name="Pray" heal="1" seconds="1"/></Actions>)");
    stage.folder.write("scenario.xml",
                       R"(<Scenario format="1" seed="1"><Map heights="flat.pgm"/>)" + elements +
                           npc_xml("Zed", {9, 9}, "Zealot", behaviour + "<Actions>Rites</Actions>") +
                           "</Scenario>");
    return stage.world.reload();
}

} // namespace ebertan::test
