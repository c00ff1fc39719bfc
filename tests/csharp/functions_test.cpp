#include "csharp/csharp_stage.hpp"

#include <ebertan/plugin.hpp>

#include <deque>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// A game's functions: for each type one that gives its argument back, and `ray`, which needs the ticking
// thread.
class Echoes {
public:
    Echoes() {
        add("number", EBT_TYPE_NUMBER);
        add("truth", EBT_TYPE_BOOLEAN);
        add("word", EBT_TYPE_NAME);
        add("place", EBT_TYPE_PLACE);
        add("who", EBT_TYPE_NPC);
        add("words", EBT_TYPE_NAME | EBT_TYPE_LIST);
        add("places", EBT_TYPE_PLACE | EBT_TYPE_LIST);
        add("ray", EBT_TYPE_NUMBER).flags = EBT_FUNCTION_TICKING_THREAD;
        library_.id = "echoes";
        library_.version = "1";
        library_.functions = offered_.data();
        library_.function_count = static_cast<uint32_t>(offered_.size());
    }

    [[nodiscard]] std::string account_of(const std::string& body) const {
        CsharpStage stage(behaviour_that(body));
        stage.world.register_library(&library_);
        stage.play(1);
        return stage.account();
    }

private:
    ebt_function& add(const char* name, uint32_t type) {
        ebt_function& function = functions_.emplace_back(defaults<ebt_function>());
        function.name = name;
        function.result_type = type;
        function.parameters = &parameters_.emplace_back(parameter(type, "given", nullptr, ""));
        function.parameter_count = 1;
        function.parameter_stride = sizeof(ebt_parameter);
        function.call = [](void* /*instance*/, ebt_call* call) -> ebt_status {
            call->result = call->arguments[0];
            return EBT_OK;
        };
        offered_.push_back(&function);
        return function;
    }

    std::deque<ebt_parameter> parameters_;
    std::deque<ebt_function> functions_;
    std::vector<const ebt_function*> offered_;
    ebt_library library_ = defaults<ebt_library>();
};

} // namespace

TEST_CASE("every type of value reaches a named function, and comes back") {
    CHECK(Echoes().account_of(R"(
        npc.Log($"{npc.Ask<double>("number", 1.5)} {npc.Ask<float>("number", 2.5f)} {npc.Ask<int>("number", 3)}");
        npc.Log($"{npc.Ask<bool>("truth", true)} {npc.Ask<string>("word", "żuk")} {npc.Ask<Cell>("place", npc.Cell)}");
        npc.Log($"{npc.Ask<NpcId>("who", npc.Self) == npc.Self} {npc.Ask<NpcId?>("who", npc.Target) is null}");
        npc.Log(string.Join('+', npc.Ask<string[]>("words", new[] { "a", "b" })));
        npc.Log($"{npc.Ask<Cell[]>("places", new[] { npc.Cell, new(7, 8) })[1].Z} {npc.Ask<int>("ray", 9)}");)") ==
          "1.5 2.5 3\nTrue żuk Cell { X = 4, Z = 5 }\nTrue True\na+b\n8 9\n");
}

TEST_CASE("a wrong name, argument or result of a function is an error on its line") {
    const Echoes echoes;
    CHECK(echoes.account_of(R"(npc.Call("ff_Shot");)") ==
          "test.cs:2: unknown function \"ff_Shot\"; did you mean \"ff_Shoot\"?\n");
    CHECK(echoes.account_of(R"(npc.Ask<bool>("number", 1);)") ==
          "test.cs:2: number gives a number, which cannot be read as Boolean\n");
    CHECK(echoes.account_of(R"(npc.Ask<int>("number", 1.5);)") ==
          "test.cs:2: the result of number must be a whole number, not 1.5\n");
    CHECK(echoes.account_of(R"(npc.Call("word", npc.Casting!);)") == "test.cs:2: a name cannot be null\n");
    for (const char* call : {R"(npc.Call("number", "one");)", R"(npc.Call("number");)"}) {
        const std::string fault = echoes.account_of(call);
        check_contains(fault, "test.cs:2: ");
        check_contains(fault, "number");
    }
}

TEST_CASE("a queued command takes effect in the act phase") {
    CsharpStage stage(
        behaviour_that(R"(npc.Call("ff_SetVariable", "mana", 7); npc.Log($"{npc.Variable("mana")}");)"));
    stage.play(1);
    CHECK(stage.account() == "600\n");
    CHECK(stage.variable("Ada", "mana") == doctest::Approx(7).epsilon(0.05));
}
