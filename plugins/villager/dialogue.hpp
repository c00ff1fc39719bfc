// A file of dialogues/, as plain data. In every list, the first that fits is taken.
#pragma once

#include "names/letter_case.hpp"
#include "recollection.hpp"

#include <ebertan/plugin/setup.hpp>

#include <algorithm>
#include <limits>

namespace villager {

enum class Placeholder : uint8_t { Self, Asker, Who, Where, When, Way, Teller, Place, Direction, Minutes };
inline constexpr std::array placeholder_names{"self", "asker",  "who",   "where",     "when",
                                              "way",  "teller", "place", "direction", "minutes"};

// Words, and the placeholder that follows them.
struct Piece {
    std::string words;
    std::optional<Placeholder> placeholder;
};
using Phrase = std::vector<Piece>;

enum class Knowledge : uint8_t { None, Saw, Told };
inline constexpr std::array knowledge_names{"none", "saw", "told"};

enum class Subject : uint8_t { Other, Self, Asker };
inline constexpr std::array subject_names{"other", "self", "asker"};

// The circumstances of a question.
struct Situation {
    std::string_view story;
    Subject subject;
    Knowledge knowledge;
    std::optional<Doing> doing;
};

// Each holds when it is unset.
struct Conditions {
    std::string story;
    std::optional<Subject> subject;
    std::optional<Knowledge> knowledge;
    std::optional<Doing> doing;

    bool operator==(const Conditions&) const = default;

    [[nodiscard]] bool hold_in(const Situation& situation) const {
        return (story.empty() || story == situation.story) && (!subject || subject == situation.subject) &&
               (!knowledge || knowledge == situation.knowledge) && (!doing || doing == situation.doing);
    }
};

// The lines that have the same conditions.
struct Reply {
    Conditions conditions;
    std::vector<Phrase> lines;
};
using Replies = std::vector<Reply>;

inline const Reply* first_fitting(const Replies& replies, const Situation& situation) {
    const auto found = std::find_if(replies.begin(), replies.end(),
                                    [&](const Reply& reply) { return reply.conditions.hold_in(situation); });
    return found == replies.end() ? nullptr : &*found;
}

struct Topic {
    std::vector<std::string> names; // its own comes first
    Replies replies;

    [[nodiscard]] bool is(const ebt_host* host, const char* asked) const {
        return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
            return ebertan::names::are_same(host, asked, name.c_str());
        });
    }
};

inline constexpr float no_limit = std::numeric_limits<float>::max();

struct WherePhrase {
    float from_here; // the most cells from the speaker
    float from_object;
    Phrase phrase;
};

struct WhenPhrase {
    float within; // seconds
    Phrase phrase;
};

struct PlaceName {
    std::string object;
    std::string spoken;
};

struct Words {
    std::vector<std::string> compass;
    std::string article;   // before an object's name
    std::string someone;   // for a character without one
    std::string neighbour; // for a teller whose name is numbered, as those of a <Spawn> are
};

struct Dialogue {
    std::vector<Topic> topics;
    Replies person;
    Replies greeting;
    Replies unknown;
    Replies afraid;

    std::vector<WherePhrase> wheres;
    std::vector<WhenPhrase> whens;
    std::vector<PlaceName> places;
    Words words;
};

// Reads dialogues/`name`.xml and the files that it extends. Unless that reports an error, `person`, `greeting`,
// `unknown`, `afraid`, `wheres` and `whens` each have something that fits, whatever the case.
Dialogue read_dialogue(ebertan::Setup setup, const std::string& name);

} // namespace villager
