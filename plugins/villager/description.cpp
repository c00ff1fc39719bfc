#include "description.hpp"

#include "dialogue.hpp"

namespace villager {
namespace {

constexpr size_t most_of_a_kind = 1000;

ebertan::xml::Part line_with(ebertan::xml::Parts conditions) {
    using namespace ebertan::xml;
    return element(
        "Line", name(), many(1, 10'000),
        "What is said if its conditions hold. It may have placeholders, such as `{self}` and `{asker}`.",
        std::move(conditions));
}

ebertan::xml::Parts reply_elements() {
    using namespace ebertan::xml;
    const Parts of_the_story{
        attribute("story", name(), optional, "A state of the asker's own story, or else of the world's.")};
    const Parts of_a_fact =
        of_the_story +
        Parts{
            attribute("memory", one_of(knowledge_names), optional,
                      "How the villager knows of the character. Not in `<Unknown>` or `<Afraid>`."),
            attribute("doing", one_of(doing_names), optional,
                      "What the character was doing. Not in `<Unknown>` or `<Afraid>`."),
        };
    const Part answer = line_with(
        of_a_fact + Parts{attribute("who", one_of(subject_names), optional,
                                    "Whom the question is about. Only in `<Topic>` and `<Person>`.")});
    return {
        element("Topic", many(0, most_of_a_kind),
                "Answers for when a question's `text`, or else the name of its `about`, is one of the topic's "
                "names. They are about `about`, or else about the character with the first name.",
                {attribute("name", name(), required,
                           "The names that it goes by, separated by `;`, in any letter case."),
                 answer}),
        element("Person", optional, "Answers about a character, when no topic has a line that fits.", {answer}),
        element("Unknown", optional, "Answers about what the villager does not know of.",
                {line_with(of_the_story)}),
        element("Greeting", optional,
                "What is said when a question has no subject. It is about the villager's latest news of anyone "
                "but the asker.",
                {line_with(of_a_fact)}),
        element("Afraid", optional, "What is said in Flee or Hide, whatever the question.",
                {line_with(of_the_story)}),
    };
}

ebertan::xml::Parts wording_elements() {
    using namespace ebertan::xml;
    const Type limit = number(0, 1e6);
    const Presence unlimited = otherwise("any");
    return {
        element("Where", name(), many(0, most_of_a_kind),
                "A phrase for `{where}`. The first that fits is taken.",
                {attribute("here", limit, unlimited, "It fits a fact within this many cells of the villager."),
                 attribute("object", limit, unlimited, "It fits a fact within this many cells of an object.")}),
        element(
            "When", name(), many(0, most_of_a_kind), "A phrase for `{when}`. The first that fits is taken.",
            {attribute("within", limit, unlimited, "It fits a fact that is at most this many seconds old.")}),
        element(
            "Place", name(), many(0, most_of_a_kind),
            R"(What an object is called in speech. Without one, `northBridge` is "the north bridge", `LakeObelisk` "the Lake Obelisk", and `Ebertan` "Ebertan".)",
            {attribute("object", name(), required, "An `<Object>` of the scenario.")}),
        element("Words", optional, "The small words that phrases are made of.",
                {
                    attribute("compass", name(), required,
                              "The eight directions, clockwise from north and separated by `;`."),
                    attribute("article", any_text(), optional, "The word before an object's name."),
                    attribute("someone", name(), required, "The word for a character without a name."),
                    attribute("neighbour", any_text(), optional,
                              "The words for a teller whose name ends in a digit, as those of a `<Spawn>` do."),
                }),
    };
}

} // namespace

const ebertan::xml::Part& dialogue_file() {
    using namespace ebertan::xml;
    static const Part root =
        element("Dialogue", required, "What villagers say, as a file in `dialogues/`.",
                Parts{
                    attribute("extends", name(), optional,
                              "Another dialogue, all of which comes after this file's own."),
                    attribute("story", any_text(), optional,
                              "The story's states that this file's lines may name, separated by `;`."),
                } + reply_elements() +
                    wording_elements());
    return root;
}

} // namespace villager
