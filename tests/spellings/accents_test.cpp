// A name matches whether or not its accents are composed, wherever it comes from.
#include "spellings/rewritings.hpp"
#include "support/puppet.hpp"

#include <ebertan/plugin.hpp>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

std::string decomposed(const std::string& text) {
    return substituted(text, "é", "e\u0301");
}

struct File {
    std::string path;
    std::string text;
};

// Each file names things of the others.
const std::vector<File> cafe{
    {"café.xml", R"(<Scenario format="1" seed="1">
        <Map width="16" depth="16"><Terrain name="pré"/></Map>
        <Mover file="Léger"/><Object name="café" x="3" z="3"/><Story heroes="Zoé">épopée</Story>
        <NPC><Name>Zoé</Name><Character>Fée</Character><Actions>Métier</Actions><Mover>Léger</Mover>
          <Position><X>1</X><Z>1</Z></Position><FSM start="Éveillé">Journée</FSM></NPC>
        <NPC><Name>René</Name><Character>Fée</Character><Actions>Métier</Actions><Mover>Léger</Mover>
          <Position><X>9</X><Z>9</Z></Position><Script>hébété.lua</Script><Parameters invité="Zoé"/></NPC>
        <NPC><Name>Chloé</Name><Character>Fée</Character>
          <Position><X>9</X><Z>1</Z></Position><Script>degrés</Script></NPC></Scenario>)"},
    {"characters/Fée.xml", R"(<NPC><Attributes hp="9"/><Variable name="santé" max="7"/></NPC>)"},
    {"actions/Métier.xml", R"(<Actions><Action name="Méditer" heal="1" seconds="0.1"/></Actions>)"},
    {"movers/Léger.xml", R"(<Mover><Cost terrain="pré">2</Cost></Mover>)"},
    {"stories/épopée.xml", R"(<Story><GameState><Name>Début</Name>
        <Substates><Substate object="café">arrivée</Substate></Substates>
        <Followers><Follower>Terminé</Follower></Followers></GameState>
        <GameState><Name>Terminé</Name></GameState></Story>)"},
    {"machines/Journée.xml", R"xml(<Machine start="Éveillé">
        <State name="Pressé"><Enter><Call>ff_GoTo(3, 3)</Call></Enter></State>
        <State name="Éveillé"><Enter><Call>ff_Cast("Méditer")</Call></Enter>
          <Transition to="Pressé" when="time_in_state > 0.2"/></State></Machine>)xml"},
    {"scripts/hébété.lua", R"(
        states, parameters = { "Posé", "Agité" }, { ["invité"] = { type = "npc" } }
        local word = require("réplique")
        function start(me) me["durée"], me.mood = 0, "gêné" end
        function think(me, senses, intent)
          me["durée"] = me["durée"] + 1
          if me["durée"] == 2 then
            intent.state, intent.action = "Agité", "Méditer"
            send({ to = senses.self, kind = "idée", delay = 0.7 })
          end
          for _, message in ipairs(messages()) do
            if message.kind == "idée" and me.mood == "gêné" and senses.parameters["invité"] == find_npc("Zoé") then
              say(word .. " " .. senses.variables["santé"] .. " " .. find_object("café").x .. " " .. intent.state)
            end
          end
        end)"},
    {"scripts/réplique.lua", R"(return "olé")"},
    // By their bytes, the composed "é" comes after "f", and the other before it.
    {"scripts/degrés/fin.lua", R"(function ChangeState() return "été" end)"},
    {"scripts/degrés/été.lua", R"(function OnEnter() say("été") end)"}};

// The bits of `texts` and of `paths` say which files have their accents decomposed.
std::filesystem::path write_cafe(Folder& folder, uint32_t texts, uint32_t paths) {
    std::vector<std::filesystem::path> written;
    for (size_t index = 0; index < cafe.size(); ++index) {
        const auto spelt = [&](const std::string& text, uint32_t bits) {
            return (bits >> index & 1U) != 0 ? decomposed(text) : text;
        };
        const std::string path = spelt(cafe[index].path, paths);
        written.push_back(
            folder.write(std::u8string(path.begin(), path.end()), spelt(cafe[index].text, texts)));
    }
    return written.front();
}

#ifdef EBERTAN_HAS_LUA
void check_ending(const Stage& stage) {
    CHECK(stage.state("Zoé") == "Pressé");
    CHECK(stage.state("Chloé") == "été");
    CHECK(std::string(stage.npc("Zoé").character) == "Fée");
    CHECK(std::string(stage.world.info().story) == "Terminé");
    CHECK(stage.events(EBT_EVENT_SAY, "René").at(0).text == "olé 7 3 Agité");
    CHECK(stage.log.empty());
}
#endif

const char* password(Npc /*npc*/) {
    return "cle\u0301";
}

struct Native {
    static constexpr auto name = "Re\u0301flexe";
    static constexpr std::array states{"Ferme\u0301", "Leve\u0301"};
    enum class State { Shut, Up };

    [[nodiscard]] static State think(Npc /*npc*/, State /*state*/) { return State::Up; }
};

} // namespace

#ifdef EBERTAN_HAS_LUA
TEST_CASE("a world is the same whichever of its files, or of their names, have their accents decomposed") {
    constexpr uint32_t all = UINT32_MAX;
    std::vector<std::pair<uint32_t, uint32_t>> ways{{0, 0}, {all, all}, {0, all}, {all, 0}};
    for (uint32_t file = 0; file < cafe.size(); ++file) {
        ways.emplace_back(1U << file, 0);
    }
    std::optional<uint64_t> hash;
    for (const auto& way : ways) {
        CAPTURE(way.first);
        CAPTURE(way.second);
        Stage stage;
        write_cafe(stage.folder, way.first, way.second);
        stage.load_file(stage.folder.path() / u8"café.xml");
        stage.run(150);
        check_ending(stage);
        CHECK(stage.world.hash() == hash.value_or(stage.world.hash()));
        hash = stage.world.hash();
    }
}

TEST_CASE_FIXTURE(Stage, "a save of release 1.0.0 that holds decomposed names plays on") {
    const std::string save = read_file(EBERTAN_DECOMPOSED_SAVE); // made at tick 15
    auto options = defaults<ebt_load_options>();
    options.save = save.data();
    options.save_size = save.size();
    world.load(write_cafe(folder, UINT32_MAX, UINT32_MAX).string(), options);
    run(135);
    check_ending(*this);
}

TEST_CASE_FIXTURE(Stage, "an escape or an entity may spell an accent") {
    write_cafe(folder, 0, 0);
    folder.write("scripts/escapes.lua",
                 R"(function think(me, senses) say(senses.variables["sante\204\129"]) end)");
    load(npc_xml("Zoe&#x301;", {1, 1}, "Fe&#769;e", "<Script>escapes.lua</Script>"));
    run(1);
    CHECK(events(EBT_EVENT_SAY, "Zoé").at(0).text == "7");
}
#endif

#ifdef EBERTAN_HAS_CSHARP
TEST_CASE_FIXTURE(Stage, "a C# script's names may be decomposed") {
    write_cafe(folder, 0, 0);
    folder.write("scripts/Loose.cs", decomposed(R"(using Ebertan;
        enum State { Posé, Agité }
        class Loose : Behaviour<State> {
            [Parameter] float durée = 0;
            public override State Think(Npc npc, State state) {
                npc.Say($"{durée} {npc.Variable("santé")} {npc.Variable("sante\u0301")}");
                return state;
            }
        })"));
    load(npc_xml("Zoé", {1, 1}, "Fée", "<Script start='Agité'>Loose.cs</Script><Parameters durée='3'/>"));
    run(1);
    CHECK(state("Zoé") == "Agité");
    CHECK(events(EBT_EVENT_SAY).at(0).text == "3 7 7");
}
#endif

TEST_CASE_FIXTURE(PuppetStage, "a game's names and a plugin's may be decomposed") {
    static const std::array functions{query<password>("Password", "")};
    static const ebt_library library = with_functions(library_of<Native>("game", "1"), functions);
    world.register_library(&library);
    write_cafe(folder, 0, 0);
    load("<Object name='café' x='3' z='3'/>" + puppet_xml("Zoé", {1, 1}, "Fée", "<Actions>Métier</Actions>") +
         npc_xml("René", {5, 5}, "Fée", "<FSM start='Levé'>Réflexe</FSM>"));
    CHECK(state("René") == "Levé");

    const ebt_npc zoe = world.find("Zoe\u0301");
    CHECK(ebt_npc_set_variable(world.get(), zoe, "sante\u0301", 4) == EBT_OK);
    CHECK(world.variable(zoe, "sante\u0301") == 4);
    CHECK(ebt_npc_cast(world.get(), zoe, "Me\u0301diter", 0, nullptr) == EBT_OK);
    CHECK(ebt_world_raise(world.get(), "cafe\u0301", "use", zoe) == EBT_OK);
    const ebt_npc_options newcomer{.size = sizeof(newcomer), .name = "Chloe\u0301", .character = "Fe\u0301e"};
    CHECK(ebt_npc_add(world.get(), &newcomer, nullptr) == EBT_OK);
    CHECK(std::string(npc("Chloé").name) == "Chloé");
    const ebt_message message{.size = sizeof(message), .to = zoe, .kind = "ide\u0301e"};
    CHECK(ebt_world_send(world.get(), &message) == EBT_OK);

    std::vector<std::string> heard;
    on["Zoé"] = [&](Npc npc) {
        const ebt_host* host = npc.host();
        CHECK(host->find_npc(host, "Zoe\u0301") == zoe);
        CHECK(host->find_object(host, "cafe\u0301", nullptr) == 1);
        CHECK(std::string(host->action_name(host, action(npc, "Me\u0301diter"))) == "Méditer");
        CHECK(std::string(npc.call(host->function_id(host, "Password")).as.name) == "clé");
        if (const ebt_message* first = host->message(host, &npc.senses(), 0)) {
            heard.emplace_back(first->kind);
        }
    };
    run(3);
    CHECK(heard == std::vector<std::string>{"idée"});
}

TEST_CASE_FIXTURE(Stage, "names that differ only in how their accents are stored are one name") {
    CHECK(contains(refusal("<Object name='é' x='1' z='1'/>\n<Object name='e\u0301' x='2' z='2'/>"), "xml:2: "));
}

TEST_CASE_FIXTURE(Stage, "of files that differ in case, the one that differs only in its accents is meant") {
    const auto small = folder.write(u8"characters/fe\u0301e.xml", "<NPC><Attributes hp='1'/></NPC>");
    const auto capital = folder.write(u8"characters/Fe\u0301e.xml", "<NPC><Attributes hp='2'/></NPC>");
    load(npc_xml("A", {1, 1}, "fée"));
    CHECK(variable("A", "hp") == (equivalent(small, capital) ? 2 : 1));
}

TEST_CASE_FIXTURE(Stage, "text is composed as Unicode's NFC, but for the variants of Han characters") {
    const auto read = [&](const std::string& text) {
        world.supply("text", text);
        return world.read_text("text");
    };
    CHECK(read("Vie\u0302\u0323t Vi\u00EA\u0323t") == "Vi\u1EC7t Vi\u1EC7t");
    CHECK(read("\u1112\u1161\u11AB \u304B\u3099 \u0438\u0306") == "\uD55C \u304C \u0439");
    CHECK(read("\u212B \u0958") == "\u00C5 \u0915\u093C");
    CHECK(read("\uFA19 \U0002F800") == "\uFA19 \U0002F800");

    std::string flood = "1";
    for (int pair = 0; pair < 200'000; ++pair) {
        flood += "\u0301\u0323";
    }
    CHECK(read(flood).size() == flood.size());
}
