#include "description.hpp"
#include "dialogue.hpp"
#include "line_reader.hpp"

#include <set>

namespace villager {
namespace {

using ebertan::DescribedXml;
using ebertan::Setup;

constexpr size_t most_topic_names = 32;
constexpr size_t most_files = 16; // that extend each other

std::vector<Topic> read_topics(Setup setup, DescribedXml root, const std::vector<std::string>& stories) {
    std::vector<Topic> topics;
    for (const DescribedXml element : root.children("Topic")) {
        const std::string names = element.text("name");
        Topic topic{split_list(names), read_replies(setup, element, stories)};
        if (topic.names.empty() && !names.empty()) {
            element.error("this <Topic> lists no name");
        } else if (topic.names.size() > most_topic_names) {
            element.error("too many names for a <Topic>; the most is " + std::to_string(most_topic_names));
            continue;
        }
        for (const std::string& name : topic.names) {
            if (std::any_of(topics.begin(), topics.end(),
                            [&](const Topic& other) { return other.is(setup.host(), name.c_str()); })) {
                element.error("a second <Topic> named " + in_quotes(name));
            }
        }
        topics.push_back(std::move(topic));
    }
    return topics;
}

// One file serves scenarios with different objects, so an unknown one is no error. A near miss is worth a word.
PlaceName read_place(Setup setup, DescribedXml element) {
    PlaceName place{element.text("object"), element.text()};
    if (place.spoken.empty()) {
        element.error("<Place> needs a text");
    }
    if (place.object.empty()) {
        return place;
    }
    std::vector<const char*> objects;
    while (const char* name = setup.host()->object_name(setup.host(), static_cast<uint32_t>(objects.size()))) {
        objects.push_back(name);
    }
    if (std::find(objects.begin(), objects.end(), place.object) == objects.end()) {
        if (const std::string hint = setup.did_you_mean(place.object, objects); !hint.empty()) {
            element.warning("the scenario has no object " + in_quotes(place.object) + hint);
        }
    }
    return place;
}

void read_places_and_times(Setup setup, DescribedXml root, Dialogue& dialogue) {
    std::set<std::string> objects;
    for (const DescribedXml element : root.children("Place")) {
        const PlaceName& place = dialogue.places.emplace_back(read_place(setup, element));
        if (!place.object.empty() && !objects.insert(place.object).second) {
            element.error("a second <Place> for the object " + in_quotes(place.object));
        }
    }
    const auto first_of_this_file = std::ssize(dialogue.wheres);
    for (const DescribedXml element : root.children("Where")) {
        const float from_here = element.number("here");
        const float from_object = element.number("object");
        if (std::any_of(dialogue.wheres.begin() + first_of_this_file, dialogue.wheres.end(),
                        [&](const WherePhrase& earlier) {
                            return from_here <= earlier.from_here && from_object <= earlier.from_object;
                        })) {
            element.error("this is never said, as an earlier <Where> fits first");
        }
        std::vector allowed{Placeholder::Direction};
        if (from_object != no_limit) {
            allowed.push_back(Placeholder::Place);
        }
        dialogue.wheres.push_back({from_here, from_object, read_phrase(setup, element, allowed)});
    }
    float last_within = -1;
    for (const DescribedXml element : root.children("When")) {
        const float within = element.number("within");
        if (within <= last_within) {
            element.error(R"(this is never said: put each <When> in the order of "within")");
        }
        last_within = within;
        dialogue.whens.push_back({within, read_phrase(setup, element, {Placeholder::Minutes})});
    }
}

void read_words(DescribedXml root, Dialogue& dialogue) {
    const auto words = root.child("Words");
    if (!words) {
        return;
    }
    const std::string compass = words->text("compass");
    Words read{split_list(compass), words->text("article"), words->text("someone"), words->text("neighbour")};
    if (!compass.empty() && read.compass.size() != point_count) {
        words->error(R"(compass must list eight directions, clockwise from north and separated by ";")");
    }
    if (dialogue.words.compass.empty()) {
        dialogue.words = std::move(read);
    }
}

// What the file has goes behind what `dialogue` has already.
void read_file(Setup setup, DescribedXml root, Dialogue& dialogue) {
    const std::vector<std::string> stories = split_list(root.text("story"));
    const auto append = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
    const auto read_section = [&](const char* name, Replies& replies) {
        if (const auto section = root.child(name)) {
            append(replies, read_replies(setup, *section, stories));
        }
    };
    append(dialogue.topics, read_topics(setup, root, stories));
    read_section("Person", dialogue.person);
    read_section("Greeting", dialogue.greeting);
    read_section("Unknown", dialogue.unknown);
    read_section("Afraid", dialogue.afraid);
    read_places_and_times(setup, root, dialogue);
    read_words(root, dialogue);
}

// The conditions of a case in which nothing fits, as XML would spell them.
std::optional<std::string> gap_in(const Replies& replies) {
    const auto spelt = [](const char* attribute, const char* word) {
        return ' ' + std::string(attribute) + '=' + in_quotes(word);
    };
    for (size_t subject = 0; subject < subject_names.size(); ++subject) {
        Situation situation{.subject = static_cast<Subject>(subject)};
        const std::string who = subject == 0 ? "" : spelt("who", subject_names[subject]);
        if (first_fitting(replies, situation) == nullptr) {
            return who + spelt("memory", "none");
        }
        for (const Knowledge knowledge : {Knowledge::Saw, Knowledge::Told}) {
            for (size_t doing = 0; doing < doing_names.size(); ++doing) {
                situation.knowledge = knowledge;
                situation.doing = static_cast<Doing>(doing);
                if (first_fitting(replies, situation) == nullptr) {
                    return who + spelt("memory", knowledge_names[static_cast<size_t>(knowledge)]) +
                           spelt("doing", doing_names[doing]);
                }
            }
        }
    }
    return std::nullopt;
}

void check_complete(DescribedXml root, const Dialogue& dialogue) {
    const auto lacks = [&](const std::string& what) {
        root.error("the dialogue needs " + what + R"(; add it, or take the default with extends="Villager")");
    };
    const auto always_fits = [](const Reply& reply) { return reply.conditions == Conditions{}; };
    for (const auto& [name, replies] :
         {std::pair{"<Person>", &dialogue.person}, {"<Greeting>", &dialogue.greeting}}) {
        if (const auto gap = gap_in(*replies)) {
            lacks(std::string("a line in ") + name + " that fits" + *gap + " in any story");
        }
    }
    for (const auto& [name, replies] :
         {std::pair{"<Unknown>", &dialogue.unknown}, {"<Afraid>", &dialogue.afraid}}) {
        if (std::none_of(replies->begin(), replies->end(), always_fits)) {
            lacks(std::string("a line in ") + name + " without conditions");
        }
    }
    if (std::none_of(dialogue.wheres.begin(), dialogue.wheres.end(), [](const WherePhrase& where) {
            return where.from_here == no_limit && where.from_object == no_limit;
        })) {
        lacks("a <Where> without attributes");
    }
    if (std::none_of(dialogue.whens.begin(), dialogue.whens.end(),
                     [](const WhenPhrase& when) { return when.within == no_limit; })) {
        lacks("a <When> without attributes");
    }
    if (dialogue.words.compass.empty()) {
        lacks("<Words>");
    }
}

} // namespace

Dialogue read_dialogue(Setup setup, const std::string& name) {
    Dialogue dialogue;
    std::vector<std::string> read{name};
    const std::optional<DescribedXml> first =
        DescribedXml::open(setup, "dialogues", name.c_str(), dialogue_file());
    for (std::optional<DescribedXml> root = first; first && root;) {
        read_file(setup, *root, dialogue);
        const std::string base = root->text("extends");
        if (base.empty()) {
            check_complete(*first, dialogue);
            break;
        }
        if (std::find(read.begin(), read.end(), base) != read.end()) {
            root->error("the dialogue " + in_quotes(base) + " extends itself");
            break;
        }
        if (read.size() == most_files) {
            root->error("too many dialogues that extend each other; the most is " + std::to_string(most_files));
            break;
        }
        read.push_back(base);
        root = DescribedXml::open(setup, "dialogues", base.c_str(), dialogue_file());
    }
    return dialogue;
}

} // namespace villager
