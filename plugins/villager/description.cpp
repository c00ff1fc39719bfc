#include "description.hpp"

#include "dialogue.hpp"

namespace villager {
namespace {

constexpr size_t most_of_a_kind = 1000;

ebertan::xml::Part line_with(ebertan::xml::Parts conditions) {
    using namespace ebertan::xml;
    return element("Line", name(), many(1, 10'000),
                   "A line that the villager can say when all of its attributes match. It can contain "
                   "placeholders, such as `{self}` and `{asker}`.",
                   std::move(conditions));
}

ebertan::xml::Parts reply_elements() {
    using namespace ebertan::xml;
    const Parts of_the_story{attribute("story", name(), optional,
                                       "Uses the line only in this state of the story. If the asker is a hero, "
                                       "its own state counts. Otherwise the world's state counts.")};
    const Parts of_a_fact =
        of_the_story +
        Parts{
            attribute("memory", one_of(knowledge_names), optional,
                      "Uses the line only if the villager knows nothing about the character (`none`), saw it "
                      "(`saw`) or heard gossip about it (`told`). Not allowed in `<Unknown>` or `<Afraid>`."),
            attribute("doing", one_of(doing_names), optional,
                      "Uses the line only if the character was doing this when it was seen. Not allowed in "
                      "`<Unknown>` or `<Afraid>`."),
        };
    const Part answer = line_with(
        of_a_fact +
        Parts{attribute("who", one_of(subject_names), optional,
                        "Uses the line only if the question is about the villager (`self`), the asker "
                        "(`asker`) or someone else (`other`). Allowed only in `<Topic>` and `<Person>`.")});
    return {
        element("Topic", many(0, most_of_a_kind),
                "The answers to questions about one topic. A question matches if its `text`, or else the name "
                "of its `about` character, is one of the topic's names. The lines speak about the `about` "
                "character, or else about the character that has the topic's first name.",
                {attribute("name", name(), required,
                           "The names of the topic, separated by `;`. Letter case does not matter."),
                 answer}),
        element("Person", optional,
                "The answers to a question about a character, used when no topic has a matching line.",
                {answer}),
        element("Unknown", optional,
                "The answers to a question about something that the villager does not know.",
                {line_with(of_the_story)}),
        element("Greeting", optional,
                "The lines for a question that has no subject. They can mention the villager's latest news "
                "about anyone except the asker.",
                {line_with(of_a_fact)}),
        element("Afraid", optional,
                "The answers to every question while the villager is in the Flee or Hide state.",
                {line_with(of_the_story)}),
    };
}

ebertan::xml::Parts wording_elements() {
    using namespace ebertan::xml;
    const Type limit = number(0, 1e6);
    const Presence unlimited = otherwise("no limit");
    return {
        element("Where", name(), many(0, most_of_a_kind),
                "A phrase to put in place of `{where}`. The first `<Where>` that matches is used.",
                {attribute(
                     "here", limit, unlimited,
                     "Matches if the character was seen within this many cells of where the villager is now."),
                 attribute("object", limit, unlimited,
                           "Matches if the character was seen within this many cells of an object.")}),
        element("When", name(), many(0, most_of_a_kind),
                "A phrase to put in place of `{when}`. The first `<When>` that matches is used.",
                {attribute("within", limit, unlimited,
                           "Matches if the character was seen at most this many seconds ago.")}),
        element("Place", name(), many(0, most_of_a_kind),
                "The words that villagers use for an object. By default they come from the object's name: "
                "`northBridge` becomes “the north bridge”, `LakeObelisk` becomes “the Lake Obelisk”, and "
                "`Ebertan` stays “Ebertan”.",
                {attribute("object", name(), required, "The name of an `<Object>` in the scenario.")}),
        element(
            "Words", optional,
            "The single words that are used to fill in placeholders. Change them to translate a dialogue.",
            {
                attribute(
                    "compass", name(), required,
                    "The names of the eight compass directions, clockwise from north and separated by `;`."),
                attribute("article", any_text(), optional,
                          "The word to put before an object's name, such as `the`."),
                attribute("someone", name(), required,
                          "The word for a character that has no name, such as `someone`."),
                attribute("neighbour", any_text(), optional,
                          "The words for `{teller}` when the teller's name ends in a digit, as the names from "
                          "a `<Spawn>` do. An example is `a neighbour`."),
            }),
    };
}

} // namespace

const ebertan::xml::Part& dialogue_file() {
    using namespace ebertan::xml;
    static const Part root = element(
        "Dialogue", required, "The root of a file in `dialogues/`. It holds the lines that villagers say.",
        Parts{
            attribute("extends", name(), optional,
                      "The name of another dialogue file to build on. Its contents are added after this "
                      "file's, so this file's lines are tried first."),
            attribute("story", any_text(), optional,
                      "The story states that this file's lines may use in their `story` attribute, separated "
                      "by `;`."),
        } + reply_elements() +
            wording_elements());
    return root;
}

} // namespace villager
