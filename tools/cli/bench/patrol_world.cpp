// A swap cannot set an interval or a start state, nor share a group among scripts. So each world is loaded from
// an edited copy of the scenario.
#include "bench/patrol_world.hpp"

#include "bench/baselines.hpp"
#include "file_bytes.hpp"
#include "installed.hpp"
#include "whole_file.hpp"

#include <fmt/format.h>
#include <tinyxml2.h>

#include <random>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;
using tinyxml2::XMLElement;

class TemporaryFolder {
public:
    TemporaryFolder() {
        do {
            path_ = fs::temp_directory_path() / fmt::format("ebertan-bench-{}", std::random_device()());
        } while (!fs::create_directory(path_));
        fs::permissions(path_, fs::perms::owner_all);
    }
    ~TemporaryFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

// The names of the behaviours that share the NPCs. Each copy of a script differs in its code, so that an engine
// can share nothing between them.
std::vector<std::string> behaviours_for(const Way& way, const fs::path& folder) {
    if (way.copies == 1) {
        return {way.behaviour};
    }
    const std::string code = file_bytes(config_folder() / "scripts" / way.behaviour);
    std::vector<std::string> names;
    for (uint32_t copy = 1; copy <= way.copies; ++copy) {
        names.push_back(fmt::format("{}_{}", copy, way.behaviour));
        write_whole_file(folder / names.back(), fmt::format("local copy = {}; {}", copy, code));
    }
    return names;
}

XMLElement& child_of(XMLElement& parent, const char* name) {
    XMLElement* child = parent.FirstChildElement(name);
    if (child == nullptr) {
        throw std::runtime_error(fmt::format("patrol.xml:{}: the benchmark needs a <{}> in <{}>",
                                             parent.GetLineNum(), name, parent.Name()));
    }
    return *child;
}

void drive(XMLElement& spawn, const Way& way, const std::string& behaviour, uint32_t every) {
    XMLElement& element = child_of(spawn, "FSM");
    element.SetText(behaviour.c_str());
    element.SetAttribute("every", every);
    element.SetAttribute("start", patrol::states.front());
    if (way.style != nullptr) {
        element.SetName("Script");
        element.SetAttribute("engine", way.kind);
    } else if (way.kind == std::string_view("tree")) {
        element.SetName("Tree");
    }
}

// Each <Spawn> becomes as many in a row as it has behaviours. Every share is multiplied alike, so the NPCs,
// their sides and their places stay the same.
void edit_spawns(XMLElement& scenario, const Way& way, const std::vector<std::string>& behaviours,
                 uint32_t every) {
    std::vector<XMLElement*> spawns;
    for (XMLElement* spawn = &child_of(scenario, "Spawn"); spawn != nullptr;
         spawn = spawn->NextSiblingElement("Spawn")) {
        spawns.push_back(spawn);
    }
    const size_t parts = (behaviours.size() + spawns.size() - 1) / spawns.size();
    size_t made = 0;
    for (XMLElement* spawn : spawns) {
        for (size_t part = 0; part < parts; ++part, ++made) {
            XMLElement& copy = *scenario.InsertEndChild(spawn->DeepClone(scenario.GetDocument()))->ToElement();
            child_of(copy, "Name").SetText(fmt::format("Patrol{}-", made + 1).c_str());
            drive(copy, way, behaviours[made % behaviours.size()], every);
        }
        scenario.DeleteChild(spawn);
    }
}

std::string scenario_for(const Way& way, const std::vector<std::string>& behaviours, uint32_t every) {
    const std::string shipped = (config_folder() / "patrol.xml").string();
    tinyxml2::XMLDocument document;
    if (document.LoadFile(shipped.c_str()) != tinyxml2::XML_SUCCESS || document.RootElement() == nullptr) {
        throw std::runtime_error(fmt::format("{}: cannot be read: {}", shipped, document.ErrorName()));
    }
    edit_spawns(*document.RootElement(), way, behaviours, every);
    tinyxml2::XMLPrinter printer;
    document.Print(&printer);
    return printer.CStr();
}

} // namespace

World patrol_world(Host& host, const Way& way, Workload workload, const ebt_library* own) {
    const TemporaryFolder folder;
    const fs::path scenario = folder.path() / "patrol.xml";
    write_whole_file(scenario, scenario_for(way, behaviours_for(way, folder.path()), workload.every));

    World world = host.make_world();
    world.register_library(inline_patrol_library());
    world.register_library(virtual_patrol_library());
    world.register_library(calling_patrol_library());
    if (own != nullptr) {
        world.register_library(own);
    }
    world.load(scenario.string(), sized_for(workload.npcs));
    return world;
}

} // namespace ebertan::cli
