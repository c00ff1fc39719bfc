// Queries that are at fault, in files and in code.
#include "places/yard.hpp"

namespace ebertan::test {
namespace {

struct Shelf : Yard {
    std::string refusal_for(const std::string& query) {
        folder.write("machines/Asker.xml", "<Machine>\n<State name=\"Ask\" do=\"RunToBest('" + query +
                                               "', senses.position)\"/></Machine>");
        return refusal(yard_xml("") + R"(<Object name="Bench1" x="9" z="8" tags="bench"/>)" +
                       npc_xml("Ada", {5, 5}, "Adept", "<FSM>Asker</FSM>"));
    }

    std::string fault_in(const std::string& elements) {
        write_query("Mine", "\n" + elements);
        const std::string message = refusal_for("Mine");
        return message.substr(std::min(message.find("Mine.xml"), message.size()));
    }
};

} // namespace

TEST_CASE_FIXTURE(Shelf, "an unknown query is refused at load, with its line and the nearest name") {
    CHECK(refusal_for("Cover") == "");
    const std::string message = refusal_for("Covr");
    CHECK(message.find("Asker.xml:2: ") != std::string::npos);
    CHECK(message.find(R"(unknown query "Covr"; did you mean "Cover"?)") != std::string::npos);
}

TEST_CASE_FIXTURE(Shelf, "a query that makes no sense is refused at load, with its line and cause") {
    const std::string grid = "<Grid radius=\"5\"/>\n";
    CHECK(fault_in(R"(<Objects tag="bench" radius="5"/>)") == "");
    CHECK(fault_in(R"(<Objects tag="bnech" radius="5"/>)") ==
          R"(Mine.xml:2: unknown tag "bnech"; did you mean "bench"?)");
    CHECK(fault_in("") == "Mine.xml:1: a query needs a <Grid>, a <Ring> or <Objects>");
    CHECK(fault_in(grid + grid) == "Mine.xml:3: a query has only one <Grid>, <Ring> or <Objects>");
    CHECK(fault_in(R"(<Ring radius="5" inner="6"/>)") == "Mine.xml:2: inner is 6; it must be from 0 to 5");
    CHECK(fault_in(R"(<Grid radius="37"/>)").starts_with("Mine.xml:2: too many candidates"));
    CHECK(fault_in(R"(<Ring inner="1" radius="40"/>)").starts_with("Mine.xml:2: too many candidates"));
    CHECK(fault_in(grid + R"(<Distance min="3" max="2"/>)") == "Mine.xml:3: min 3 is above max 2");
    CHECK(fault_in(grid + "<Distance/>") == "Mine.xml:3: this does nothing without a min, a max or a weight");
    CHECK(fault_in(grid + R"(<Height min="1" ideal="2"/>)") == "Mine.xml:3: ideal and enough need a weight");
    CHECK(fault_in(grid + "<Hiden/>").find("Hidden") != std::string::npos);
}

TEST_CASE_FIXTURE(Shelf,
                  "a file that nobody names is not read, and one that is first named in play faults its NPC") {
    write_query("Broken", "");
    load(yard_xml("") + puppet_xml("Ada", {5, 5}));
    CHECK(std::ranges::none_of(
        world.files_read(), [](const std::string& path) { return path.find("queries") != std::string::npos; }));
    CHECK_THROWS_WITH(world.ask_place(world.find("Ada"), "Broken", {}),
                      doctest::Contains("Broken.xml:1: a query needs"));
    on["Ada"] = [](Npc npc) { npc.ask_place("Broken", {}); };
    run(1);
    CHECK(std::string(npc("Ada").fault).find("Broken.xml:1: a query needs") != std::string::npos);
}

TEST_CASE_FIXTURE(Shelf, "a query that is made in code is held to the same rules") {
    load(yard_xml("") + npc_xml("Ada", {5, 5}, "Adept"));
    ebt_criterion far{.size = sizeof(far), .measure = EBT_MEASURE_DISTANCE, .of = EBT_OF_SUBJECT, .weight = 1};
    ebt_place_query query{.size = sizeof(query),
                          .radius = 3,
                          .criterion_count = 1,
                          .criteria = &far,
                          .criterion_stride = sizeof(far)};
    const auto ask_in_code = [&](Point subject = middle_of({0, 5})) {
        world.ask_place(world.find("Ada"), nullptr, subject, &query);
    };
    ask_in_code();
    CHECK(text_of(await_answer("Ada").cell) == "8,5");

    CHECK_THROWS_WITH(ask_in_code({NAN, 0, 0}), doctest::Contains("the subject"));
    far.weight = NAN;
    CHECK_THROWS_WITH(ask_in_code(), doctest::Contains("criterion 1: weight is nan"));
    far = {.size = sizeof(far), .measure = EBT_MEASURE_PATH_COST, .weight = 1};
    CHECK_THROWS_WITH(ask_in_code(), doctest::Contains("a weight of 0 or less"));
    query.criteria = nullptr;
    CHECK_THROWS_WITH(ask_in_code(), doctest::Contains("the criteria are null"));
    query = {.size = sizeof(query), .layout = EBT_LAYOUT_OBJECTS, .tag = "bench"};
    CHECK_THROWS_WITH(ask_in_code(), doctest::Contains(R"(unknown tag "bench")"));
}

TEST_CASE_FIXTURE(Shelf, "an editor can check a query by itself") {
    const ebt_check_options options{.size = sizeof(options), .kind = EBT_FILE_QUERY};
    const auto problem_count = [&](const std::string& elements) {
        write_query("Mine", elements);
        const Records<ebt_problem> problems =
            world.check_file((folder.path() / "queries/Mine.xml").string(), options);
        return std::distance(problems.begin(), problems.end());
    };
    CHECK(problem_count(R"(<Objects tag="anything" radius="5"/>)") == 0);
    CHECK(problem_count(R"(<Grid radius="far"/><Random wieght="1"/>)") == 2);
}

} // namespace ebertan::test
