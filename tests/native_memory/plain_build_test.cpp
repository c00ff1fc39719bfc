// Plugins that were built with nothing but `-shared -fPIC`.
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <set>

#ifdef __linux__
#include <dlfcn.h>
#endif

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr auto all_old = "old old old old old old";
constexpr auto all_new = "new new new new new new";

struct Square : Stage {
    explicit Square(bool reloadable)
        : Stage({.size = sizeof(ebt_world_options), .reloadable = reloadable ? 1U : 0U}) {}

    std::filesystem::path install(const std::string& build, const std::string& name = "crier") {
        const auto path = folder.write("plugins/" + name + LIBRARY_SUFFIX,
                                       read_file(FIXTURES "/crier_" + build + LIBRARY_SUFFIX));
        std::filesystem::last_write_time(path, written += std::chrono::seconds(1));
        return path;
    }

    void load_ann() { load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>Crier</FSM>")); }

    std::string cry_of(const std::string& name) {
        run(1);
        return events(EBT_EVENT_SAY, name).back().text;
    }

    std::filesystem::file_time_type written =
        std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
};

std::string either_headers() {
    std::string headers;
    SUBCASE("from today's headers") {
        headers = "today";
    }
    SUBCASE("from the headers of version 1") {
        headers = "version1";
    }
    return headers;
}

} // namespace

TEST_CASE("a plainly built plugin runs its new code, with its new statics, after a reload") {
    const std::string headers = either_headers();
    Square square(true);
    square.install(headers + "_old");
    square.load_ann();
    CHECK(square.cry_of("Ann") == all_old);
    square.install(headers + "_new");
    REQUIRE(square.world.reload());
    CHECK(square.cry_of("Ann") == all_new);
    square.install(headers + "_old");
    REQUIRE(square.world.reload());
    CHECK(square.cry_of("Ann") == all_old);
}

TEST_CASE("two plainly built plugins with a class of one name each run their own") {
    const std::string headers = either_headers();
    for (const bool reloadable : {false, true}) {
        CAPTURE(reloadable);
        Square square(reloadable);
        square.install(headers + "_old", "first");
        square.install(headers + "_new", "second");
        square.load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>old:Crier</FSM>") +
                    npc_xml("Bob", {3, 3}, "Adept", "<FSM>new:Crier</FSM>"));
        CHECK(square.cry_of("Ann") == all_old);
        CHECK(square.cry_of("Bob") == all_new);
    }
}

#ifdef __linux__

TEST_CASE("a plainly built plugin is unloaded when it is replaced, and with its world") {
    const auto is_mapped = [](const std::filesystem::path& folder) {
        return contains(read_file("/proc/self/maps"), folder.string());
    };
    const auto mapped_copies = [] {
        const std::string maps = read_file("/proc/self/maps");
        std::set<std::string> copies;
        for (size_t at = maps.find("/.crier.so"); at != std::string::npos;
             at = maps.find("/.crier.so", at + 1)) {
            copies.insert(maps.substr(at, maps.find('\n', at) - at));
        }
        return copies.size();
    };
    const std::string headers = either_headers();
    Square square(true);
    square.install(headers + "_old");
    square.load_ann();
    for (const char* word : {"_new", "_old", "_new"}) {
        square.install(headers + word);
        REQUIRE(square.world.reload());
        square.run(1);
    }
    CHECK(mapped_copies() == 1);
    square.world = World();
    CHECK_FALSE(is_mapped(square.folder.path()));

    Square fixed(false);
    fixed.install(headers + "_old");
    fixed.load_ann();
    CHECK(is_mapped(fixed.folder.path()));
    fixed.world = World();
    CHECK_FALSE(is_mapped(fixed.folder.path()));
    CHECK(std::distance(std::filesystem::directory_iterator(fixed.folder.path() / "plugins"), {}) == 1);
}

TEST_CASE("a game that has loaded a plugin itself shares that plugin's data with its world") {
    Square square(false);
    void* const library = dlopen(square.install("today_old").c_str(), RTLD_NOW);
    REQUIRE(library != nullptr);
    square.load_ann();
    reinterpret_cast<void (*)(const char*)>(dlsym(library, "set_word"))("set");
    CHECK(square.cry_of("Ann") == "old old set old old old");
    dlclose(library);
}

#endif
