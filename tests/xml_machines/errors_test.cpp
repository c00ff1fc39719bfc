#include "xml_machines/machine_stage.hpp"

#include <algorithm>

using namespace ebertan::test;

namespace {

std::string only_error(const std::string& states, const std::string& attributes = "") {
    const std::vector<std::string> errors = MachineStage().errors(states, attributes);
    REQUIRE(errors.size() == 1);
    return errors.front();
}

std::string condition_error(const std::string& condition) {
    CAPTURE(condition);
    return only_error(doing(saying("no"), condition));
}

std::string call_error(const std::string& call) {
    CAPTURE(call);
    return only_error(doing("<Call>" + call + "</Call>"));
}

std::string many_times(const std::string& text, size_t count) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

} // namespace

TEST_CASE_FIXTURE(MachineStage, "every error of a file is reported at once, at the line of its element") {
    std::vector<std::string> found =
        errors(R"(<State name="Wait">
        <Enter><Call>ff_Stnad</Call></Enter>
        <Transition to="Fight" when="ff_CanSeeEnemy and"/>
        <Transition to="Fight"/>
        <Transition to="Fihgt"/>
      </State>
      <State name="Fight"><Enter/></State>
      <State name="Wait" animaton="sit"><Exit><Call>ff_Stand</Call></Exit></State>)"
               R"(<State name="Alone"><Exit><Call>ff_Stand</Call></Exit></State>)");
    std::ranges::sort(found);
    REQUIRE(found.size() == 5);
    CHECK(found[0] == R"(3: unknown function "ff_Stnad"; did you mean "ff_Stand"?)");
    CHECK(found[1] == R"(4: the condition does not parse: expected a condition after "and", not the end)");
    CHECK(found[2] == R"(6: unknown state "Fihgt"; did you mean "Fight"?)");
    CHECK(found[3] == R"(9: two states are named "Wait")");
    CHECK(found[4] == R"(9: unknown attribute "animaton"; did you mean "animation"?)");
}

TEST_CASE("a machine needs a known format, a known start, and states with names") {
    const std::string sound = doing(saying("no"));
    CHECK(only_error("") == "1: the machine has no states");
    CHECK(only_error(sound, R"(format="2")") == "1: this release reads machines of format 1, not 2");
    CHECK(only_error(sound, R"(start="Dong")").starts_with(R"(1: unknown state "Dong"; did you mean)"));

    CHECK(only_error(sound + talking_state("")).starts_with(R"(4: <State> needs the attribute "name")"));
    CHECK(only_error(sound + talking_state(std::string(201, 'x'))).ends_with("at most 200 bytes"));
    CHECK(only_error(sound + talking_state("DONE")).ends_with(R"(ignoring letter case; the other is "Done")"));
}

TEST_CASE_FIXTURE(MachineStage, "a machine has up to 1,000 states") {
    const auto ring = [](int count) {
        std::string states;
        for (int state = 0; state < count; ++state) {
            states += talking_state(std::to_string(state), transition(std::to_string((state + 1) % count)));
        }
        return states;
    };
    play(ring(1000), 999);
    CHECK(state("Ada") == "999");
    CHECK(only_error(ring(1001)) == "1002: a machine has at most 1000 states");
}

TEST_CASE("a condition that makes no sense is told why") {
    CHECK(condition_error("mana == 1").ends_with(R"(write "=" in place of "==")"));
    CHECK(condition_error("(mana > 1").ends_with(R"-(expected ")" after "1", not the end)-"));
    CHECK(condition_error("mana > 1)").ends_with("a bracket is closed that was never opened"));
    CHECK(condition_error("1 < mana < 9").ends_with(R"(join several with "and")"));
    CHECK(condition_error("mana > 1e999").ends_with("the number 1e999 is out of range"));
    CHECK(condition_error("mana > 1x").ends_with(R"("1x" is not a number)"));
    CHECK(condition_error("mana") == R"(2: mana is a number, so compare it, as in "mana > 0")");
    CHECK(condition_error("ff_Stand").starts_with("2: ff_Stand is a command"));
    CHECK(condition_error("ff_WasHti").ends_with(R"(did you mean "ff_WasHit"?)"));
    CHECK(condition_error("ff_GetHelth < 1").ends_with(R"(did you mean "ff_GetHealth"?)"));
}

TEST_CASE("a condition is bounded in depth and in length") {
    CHECK(
        MachineStage().errors(doing(saying("no"), many_times("(", 32) + "true" + many_times(")", 32))).empty());
    CHECK(condition_error(many_times("(", 33) + "true" + many_times(")", 33)).ends_with("more than 32 deep"));
    CHECK(condition_error(many_times("not ", 1000) + "true").ends_with("more than 32 deep"));
    CHECK(condition_error(many_times("true or ", 512) + "true").ends_with("longer than 4096 bytes"));
}

TEST_CASE("a call that makes no sense is told why") {
    CHECK(call_error("").ends_with("expected a function at the start, not the end"));
    CHECK(call_error("ff_Arrived").starts_with("2: ff_Arrived is a query"));
    CHECK(call_error("ff_GoTo(4)") == "2: ff_GoTo takes 2 arguments (x, z) or 3 (x, y, z), not 1");
    CHECK(call_error("ff_Stand(1)") == "2: ff_Stand takes no arguments, not 1");
    CHECK(call_error("ff_GoTo(4, 0.5)").ends_with("two whole numbers from -1000000 to 1000000"));
    CHECK(call_error("ff_GoTo(4, 'up', 5)").ends_with("three numbers from -1000000 to 1000000"));
    CHECK(call_error("ff_Wander('far')") == R"(2: ff_Wander: the argument "cells" must be a number)");
    CHECK(contains(call_error("ff_Cast(Heal)"), "a name in quotes"));
    CHECK(call_error("ff_Say('Halt)").ends_with("a name lacks its closing '"));
}

TEST_CASE_FIXTURE(MachineStage, "what is only doubtful gets a warning, and the machine runs") {
    play(talking_state("A", transition("B", "true or manna < 1")) +
             talking_state("B", transition("A") + transition("B", "ff_CanCast('Hael')")) +
             talking_state("Lost", transition("A")),
         1);
    CHECK(state("Ada") == "B");
    CHECK(warnings() == R"(2: unknown variable "manna"; did you mean "mana"?
3: unknown action "Hael"; did you mean "Heal"?
3: the transition from "B" to "B" is never taken, because an earlier transition is always taken first
4: the state "Lost" cannot be reached from "A")");
}

TEST_CASE_FIXTURE(MachineStage, "a half-drawn machine loads, with warnings") {
    play("<State name='A'/>\n" + talking_state("Alone"), 2);
    CHECK(state("Ada") == "A");
    CHECK(warnings() == R"(2: the state "A" calls no function
3: the state "Alone" cannot be reached from "A")");
}

TEST_CASE_FIXTURE(MachineStage, "a state that only waits gets no warning") {
    play("<State name='A'><Transition to='B' on='alarm'/></State>" + talking_state("B"), 2);
    CHECK(warnings().empty());
}

TEST_CASE_FIXTURE(MachineStage, "one state is enough, and two transitions may join one pair") {
    play(talking_state("A", transition("A", "false") + transition("A", "senses.tick = 2")), 3);
    CHECK(speech() == "+A A -A +A A");
    CHECK(warnings().empty());
}

TEST_CASE("states may not differ only in letter case, in any script") {
    CHECK(
        only_error(talking_state("Дозор", transition("Сон")) + talking_state("Сон") + talking_state("ДОЗОР")) ==
        R"(4: two states are named "ДОЗОР", ignoring letter case; the other is "Дозор")");
}
