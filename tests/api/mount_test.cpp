// A game's own file system.
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Archive {
    Archive() {
        const ebt_file_system system{sizeof(ebt_file_system), this, describe, read, list};
        world.mount("pak://", &system);
    }

    static uint32_t describe(void* data, const char* path, ebt_file_info* info) {
        const Archive& archive = *static_cast<Archive*>(data);
        if (const auto file = archive.files.find(path); file != archive.files.end()) {
            info->byte_count = file->second.size();
            info->version = std::hash<std::string>()(file->second);
            return 1;
        }
        info->is_folder = archive.names_in(path).empty() ? 0 : 1;
        return info->is_folder;
    }

    static uint32_t read(void* data, const char* path, void* bytes, size_t count) {
        const Archive& archive = *static_cast<Archive*>(data);
        std::copy_n(archive.files.at(path).data(), count, static_cast<char*>(bytes));
        return archive.is_damaged ? 0 : 1;
    }

    static const char* list(void* data, const char* path) {
        Archive& archive = *static_cast<Archive*>(data);
        archive.listed = archive.names_in(path);
        return archive.listed.c_str();
    }

    [[nodiscard]] std::string names_in(const std::string& folder) const {
        const std::string prefix = folder.empty() ? "" : folder + '/';
        std::string names;
        for (const auto& [path, bytes] : files) {
            if (path.starts_with(prefix)) {
                names += path.substr(prefix.size(), path.find('/', prefix.size()) - prefix.size()) + '/';
            }
        }
        return names;
    }

    [[nodiscard]] float most_hp() const { return world.npc(world.find("Thief")).max_hp; }

    std::map<std::string, std::string> files{
        {"yard/yard.xml",
         "<Scenario><Map width='8' depth='8'/>" + npc_xml("Thief", {1, 1}, "thief") + "</Scenario>"},
        {"yard/characters/Thief.xml", "<NPC><Attributes hp='7'/></NPC>"}};
    std::string listed;
    bool is_damaged = false;
    World world{{.size = sizeof(ebt_world_options), .reloadable = 1}};
};

} // namespace

TEST_CASE_FIXTURE(Archive, "mounted files find each other in any letter case, and a supplied one comes first") {
    world.load("pak://yard/yard.xml");
    CHECK(most_hp() == 7);
    world.supply("pak://yard/characters/Thief.xml", "<NPC><Attributes hp='9'/></NPC>");
    world.load("pak://yard/yard.xml");
    CHECK(most_hp() == 9);
}

TEST_CASE_FIXTURE(Archive, "a scenario elsewhere names a mounted file by its whole path") {
    world.supply("levels/other.xml", "<Scenario><Map width='8' depth='8'/>" +
                                         npc_xml("Thief", {1, 1}, "pak://yard/characters/Thief.xml") +
                                         "</Scenario>");
    world.load("levels/other.xml");
    CHECK(most_hp() == 7);
}

TEST_CASE_FIXTURE(Archive, "a mounted file is reloaded when its version changes") {
    world.load("pak://yard/yard.xml");
    CHECK_FALSE(world.reload());
    files["yard/characters/Thief.xml"] = "<NPC><Attributes hp='8'/></NPC>";
    CHECK(world.reload());
    CHECK(most_hp() == 8);
}

TEST_CASE_FIXTURE(Archive, "a recording holds the mounted files, and plays without them") {
    const Folder folder;
    const std::string recording = (folder.path() / "run.rec").string();
    world.load("pak://yard/yard.xml");
    world.record(recording.c_str());
    world.tick();
    world.record(nullptr);
    World other;
    other.load({.size = sizeof(ebt_load_options), .recording_file = recording.c_str()});
    other.tick();
    CHECK(other.hash() == world.hash());
}

TEST_CASE_FIXTURE(Archive, "a mounted file that is missing, damaged or unmounted is an error that says so") {
    CHECK_THROWS_WITH(world.load("pak://yard/none.xml"), doctest::Contains("there is no such file"));
    is_damaged = true;
    CHECK_THROWS_WITH(world.load("pak://yard/yard.xml"), doctest::Contains("the game could not read it"));
    world.mount("pak://", nullptr);
    CHECK_THROWS_WITH(world.load("pak://yard/yard.xml"), doctest::Contains("there is no such file"));
    const ebt_file_system lacking{sizeof(ebt_file_system)};
    CHECK_THROWS_WITH(world.mount("pak://", &lacking), doctest::Contains("describe, read or list is null"));
}
