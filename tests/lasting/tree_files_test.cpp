// How the core finds a tree's file and its loader. The loader here makes the file's text its one state.
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <memory>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct LoadedText : ebt_library {
    std::string text;
    const char* state = nullptr;
    ebt_behaviour behaviour{.size = sizeof(ebt_behaviour),
                            .state_count = 1,
                            .name = "Text",
                            .states = &state,
                            .think = [](void*, const ebt_batch*) { return ebt_status{EBT_OK}; }};
    const ebt_behaviour* listed = &behaviour;
};

ebt_status load_text(void* /*data*/, const ebt_host* host, const char* path, const ebt_library** library) {
    size_t length = 0;
    auto loaded = std::make_unique<LoadedText>();
    loaded->text = host->read_text(host, path, &length);
    loaded->state = loaded->text.c_str();
    static_cast<ebt_library&>(*loaded) = {
        .size = sizeof(ebt_library), .id = "text", .behaviours = &loaded->listed, .behaviour_count = 1};
    *library = loaded.release();
    return EBT_OK;
}

const ebt_loader text_loader{
    .size = sizeof(ebt_loader),
    .name = "tree",
    .load = load_text,
    .unload = [](void*, const ebt_library* library) { delete static_cast<const LoadedText*>(library); }};
const ebt_loader* const text_loaders = &text_loader;
const ebt_library text_library{
    .size = sizeof(ebt_library), .id = "texts", .loaders = &text_loaders, .loader_count = 1};

constexpr const char* joust_text = "<root>joust</root>";

struct TreeFileStage : Stage {
    TreeFileStage() : Stage({.size = sizeof(ebt_world_options), .reloadable = 1}) {
        world.register_library(&text_library);
    }

    static std::string ada(const std::string& mind) { return npc_xml("Ada", {5, 5}, "Adept", mind); }

    void ask_for(const char* name) {
        const ebt_behaviour_options behaviour{.size = sizeof(behaviour), .name = name};
        world.set_behaviour(world.find("Ada"), &behaviour);
    }

    std::string joust = folder.write("trees/Joust.xml", joust_text).string();
};

} // namespace

TEST_CASE_FIXTURE(TreeFileStage, "a scenario names a tree in several ways") {
    for (const char* mind :
         {"<Tree>Joust</Tree>", R"(<Tree every="3">joust.xml</Tree>)", "<Tree>trees/Joust</Tree>",
          R"(<Script engine="tree">Joust</Script>)", "<Script>trees/Joust.xml</Script>"}) {
        CAPTURE(mind);
        load(ada(mind));
        CHECK(state("Ada") == joust_text);
    }
}

TEST_CASE_FIXTURE(TreeFileStage, "a swap, and a game, can name a tree") {
    for (const char* name : {"Joust", "Joust.xml", "tree:Joust", joust.c_str()}) {
        CAPTURE(name);
        load(ada("<FSM>GuardFSM</FSM>"));
        ask_for(name);
        CHECK(state("Ada") == joust_text);

        const std::string scenario = (folder.path() / "scenario.xml").string();
        const std::string save = world.save();
        world.load(scenario, {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
        CHECK(state("Ada") == joust_text);

        const ebt_swap swap{sizeof(swap), "GuardFSM", name};
        world.load(
            scenario,
            {.size = sizeof(ebt_load_options), .swap_count = 1, .swaps = &swap, .swap_stride = sizeof(swap)});
        CHECK(state("Ada") == joust_text);
    }
}

TEST_CASE_FIXTURE(TreeFileStage, "a bare name means a tree last of all, and <Tree> means nothing else") {
    for (const std::string name : {"GuardFSM", "Patrol"}) {
        folder.write("trees/" + name + ".xml", joust_text);
        load(ada("<Tree>" + name + "</Tree>"));
        CHECK(state("Ada") == joust_text);
        ask_for(name.c_str());
        CHECK(state("Ada") != joust_text);
    }
    CHECK(contains(refusal(ada("<Tree>scenario</Tree>")), R"(unknown tree file "scenario")"));
}

TEST_CASE_FIXTURE(TreeFileStage, "a mistake in naming a tree is explained") {
    CHECK(contains(refusal(ada("<Tree>Juost</Tree>")),
                   R"(scenario.xml:1: unknown tree file "Juost"; did you mean "Joust"?)"));
    CHECK(contains(refusal(ada("<FSM>Joust</FSM>")), "write <Tree>Joust</Tree>"));
    CHECK(contains(refusal(ada("<FSM>GuardFSM</FSM><Tree>Joust</Tree>")), "either an <FSM> or a <Tree>"));
    CHECK(contains(refusal(ada("<Tree>Joust</Tree><Script>a.lua</Script>")), "either a <Tree> or a <Script>"));
    CHECK(contains(refusal(ada(R"(<Tree>Joust</Tree><Parameters leash="3"/>)")), "leash"));
    CHECK(contains(refusal(ada(R"(<Tree start="Chase">Joust</Tree>)")), R"(unknown state "Chase")"));
    load(ada(""));
    for (const char* name : {"Juost", "tree:Juost"}) {
        CHECK_THROWS_WITH(ask_for(name), doctest::Contains(R"(did you mean "Joust"?)"));
    }
}

TEST_CASE_FIXTURE(TreeFileStage, "a mod may bring a tree, and an edit of it is reloaded") {
    folder.write("plugins/mod/trees/Brawl.xml", "<root/>");
    load(ada("<Tree>Brawl</Tree>"));
    folder.write("plugins/mod/trees/Brawl.xml", joust_text);
    CHECK(world.reload());
    CHECK(state("Ada") == joust_text);
}

TEST_CASE_FIXTURE(TreeFileStage, "a lone file is checked as a tree for its root element") {
    const auto problems_of = [&](const std::string& path) {
        const ebt_check_options options{.size = sizeof(options), .kind = EBT_FILE_SCRIPT};
        return Records<ebt_problem>(ebt_world_check_file, world.get(), path.c_str(), &options).size();
    };
    CHECK(problems_of(joust) == 0);
    CHECK(problems_of(folder.write("Loose.xml", joust_text).string()) == 0);
    CHECK(problems_of(folder.write("Other.xml", "<other/>").string()) == 1);
}
