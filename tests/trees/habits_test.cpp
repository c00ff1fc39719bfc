// Ways of writing that BehaviorTree.CPP allows, and that the recorded trees do not use.
#include "trees/speaker.hpp"

#include <doctest/doctest.h>

namespace ebertan::test {
namespace {

std::string file_with_sequence(const std::string& nodes, const std::string& beside = "") {
    return "<root BTCPP_format='4'>" + beside + "<BehaviorTree ID='Top'><Sequence>" + nodes +
           "</Sequence></BehaviorTree></root>";
}

} // namespace

TEST_CASE_FIXTURE(Speaker, "an assignment needs no semicolon before it") {
    give_file(file_with_sequence("<Script code='a := 1\n b := a + 1\n b *= 3'/><ff_Say text='{b}'/>"));
    CHECK(says_in(1) == Says{"6"});
    CHECK_THROWS_AS(give_file(file_with_sequence("<Script code='a := 1 a'/>")), Error);
}

TEST_CASE_FIXTURE(Speaker, "a file's only tree is the main one, whatever it includes") {
    folder.write("trees/Library.xml", R"(<root BTCPP_format="4">
        <BehaviorTree ID="Main"><ff_Say text="included"/></BehaviorTree>
        <BehaviorTree ID="Spare"><ff_Say text="spare"/></BehaviorTree></root>)");
    give_file(file_with_sequence("<ff_Say text='own'/>", "<include path='Library.xml'/>"));
    CHECK(says_in(1) == Says{"own"});
}

TEST_CASE_FIXTURE(Speaker, "a loop goes through the items that its entry had at its start") {
    give_file(file_with_sequence(R"(
        <RunOnce><Script code="items := '1;2'"/></RunOnce>
        <LoopInt queue="{items}" value="{item}"><ff_Say text="{item}" _post="items = '7;8;9'"/></LoopInt>)"));
    CHECK(says_in(6) == Says{"1", "2", "", "7", "8", "9"});
}

TEST_CASE_FIXTURE(Speaker, "a switch compares a number with an entry that holds a name") {
    const std::string choices = "<ff_Say text='first'/><ff_Say text='second'/><ff_Say text='neither'/>";
    give_file(file_with_sequence(R"(<Script code="number := 1; word := 'one'; digit := '1'"/>
        <Switch2 variable="{number}" case_1="{word}" case_2="{digit}">)" +
                                 choices + R"(</Switch2>
        <Switch2 variable="{word}" case_1="{number}" case_2="two">)" +
                                 choices + "</Switch2>"));
    CHECK(says_in(1) == Says{"second neither"});
}

} // namespace ebertan::test
