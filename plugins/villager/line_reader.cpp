#include "line_reader.hpp"

namespace villager {
namespace {

using ebertan::DescribedXml;
using ebertan::Setup;

constexpr size_t longest_line = 500; // bytes

std::string tidied(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    std::string words;
    for (size_t start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
        const size_t end = text.find_first_of(spaces, start);
        words += words.empty() ? "" : " ";
        words += text.substr(start, end - start);
        start = text.find_first_not_of(spaces, end);
    }
    return words;
}

// The index of `word` among `names`, or else an error.
std::optional<size_t> find_word(Setup setup, DescribedXml element, const std::string& what,
                                const std::string& word, std::span<const char* const> names) {
    if (const auto found = std::find(names.begin(), names.end(), word); found != names.end()) {
        return found - names.begin();
    }
    std::string hint = setup.did_you_mean(word, names);
    if (hint.empty()) {
        for (const char* name : names) {
            hint += hint.empty() ? "; it can be " : ", ";
            hint += in_quotes(name);
        }
    }
    element.error("unknown " + what + ' ' + in_quotes(word) + hint);
    return std::nullopt;
}

// As `find_word`, for the format's own words, which may be in any letter case.
std::optional<size_t> find_fixed_word(Setup setup, DescribedXml element, const std::string& what,
                                      const std::string& word, std::span<const char* const> names) {
    const auto same = std::find_if(names.begin(), names.end(), [&](const char* name) {
        return ebertan::names::are_same(setup.host(), word.c_str(), name);
    });
    return find_word(setup, element, what, same == names.end() ? word : *same, names);
}

bool takes(DescribedXml line, const char* attribute) {
    return line.description().find(true, attribute) != nullptr;
}

template <class Choice>
std::optional<Choice> read_choice(Setup setup, DescribedXml line, const char* attribute,
                                  std::span<const char* const> names) {
    const std::string word = takes(line, attribute) ? line.text(attribute) : "";
    const auto index = word.empty() ? std::nullopt : find_fixed_word(setup, line, attribute, word, names);
    return index ? std::optional(static_cast<Choice>(*index)) : std::nullopt;
}

std::string read_story(Setup setup, DescribedXml line, const std::vector<std::string>& stories) {
    std::string story = line.text("story");
    if (!story.empty() && stories.empty()) {
        line.error(R"(list the story's states first, as in <Dialogue story=")" + story + R"(; ...">)");
    } else if (!story.empty()) {
        std::vector<const char*> names(stories.size());
        std::transform(stories.begin(), stories.end(), names.begin(),
                       [](const std::string& name) { return name.c_str(); });
        find_word(setup, line, "story state", story, names);
    }
    return story;
}

Conditions read_conditions(Setup setup, DescribedXml line, const std::vector<std::string>& stories) {
    Conditions conditions{.story = read_story(setup, line, stories)};
    conditions.subject = read_choice<Subject>(setup, line, "who", subject_names);
    conditions.knowledge = read_choice<Knowledge>(setup, line, "memory", knowledge_names);
    conditions.doing = read_choice<Doing>(setup, line, "doing", doing_names);
    if (conditions.doing && conditions.knowledge == Knowledge::None) {
        line.error(R"(with memory="none" the villager cannot know what anyone was doing)");
    }
    return conditions;
}

// Those that have a value whenever the conditions hold.
std::vector<Placeholder> placeholders_for(DescribedXml line, const Conditions& conditions) {
    std::vector allowed{Placeholder::Self, Placeholder::Asker};
    const bool has_fact = conditions.doing || conditions.knowledge.value_or(Knowledge::None) != Knowledge::None;
    if (has_fact || takes(line, "who")) {
        allowed.push_back(Placeholder::Who);
    }
    if (has_fact) {
        allowed.push_back(Placeholder::Where);
        allowed.push_back(Placeholder::When);
    }
    if (conditions.doing == Doing::Walking) {
        allowed.push_back(Placeholder::Way);
    }
    if (conditions.knowledge == Knowledge::Told) {
        allowed.push_back(Placeholder::Teller);
    }
    return allowed;
}

const char* need_of(Placeholder placeholder) {
    switch (placeholder) {
    case Placeholder::Self:
    case Placeholder::Asker:
        return "a <Line>";
    case Placeholder::Way:
        return R"(a <Line> with doing="walking")";
    case Placeholder::Teller:
        return R"(a <Line> with memory="told")";
    case Placeholder::Place:
        return R"(a <Where> with the attribute "object")";
    case Placeholder::Direction:
        return "a <Where>";
    case Placeholder::Minutes:
        return "a <When>";
    default:
        return R"(a <Line> with memory="saw", memory="told" or "doing")";
    }
}

std::optional<Placeholder> read_placeholder(Setup setup, DescribedXml element, const std::string& name,
                                            const std::vector<Placeholder>& allowed) {
    const auto index = find_fixed_word(setup, element, "placeholder", name, placeholder_names);
    if (!index) {
        return std::nullopt;
    }
    const auto placeholder = static_cast<Placeholder>(*index);
    if (std::find(allowed.begin(), allowed.end(), placeholder) == allowed.end()) {
        element.error('{' + name + "} has no value here; it needs " + need_of(placeholder));
    }
    return placeholder;
}

// Whether `wide` holds whenever `narrow` does.
bool covers(const Conditions& wide, const Conditions& narrow) {
    return (wide.story.empty() || wide.story == narrow.story) &&
           (!wide.subject || wide.subject == narrow.subject) &&
           (!wide.knowledge || wide.knowledge == narrow.knowledge) &&
           (!wide.doing || wide.doing == narrow.doing);
}

} // namespace

Replies read_replies(Setup setup, DescribedXml parent, const std::vector<std::string>& stories) {
    Replies replies;
    for (const DescribedXml line : parent.children("Line")) {
        const Conditions conditions = read_conditions(setup, line, stories);
        Phrase phrase = read_phrase(setup, line, placeholders_for(line, conditions));
        const auto earlier = std::find_if(replies.begin(), replies.end(), [&](const Reply& reply) {
            return covers(reply.conditions, conditions);
        });
        if (earlier == replies.end()) {
            replies.push_back({conditions, {std::move(phrase)}});
        } else if (earlier->conditions == conditions) {
            earlier->lines.push_back(std::move(phrase));
        } else {
            line.error("this line is never said, as an earlier one with fewer conditions fits first");
        }
    }
    return replies;
}

Phrase read_phrase(Setup setup, DescribedXml element, const std::vector<Placeholder>& allowed) {
    const std::string text = tidied(element.text());
    if (text.empty() || text.size() > longest_line) {
        element.error("its text must be from 1 to " + std::to_string(longest_line) + " bytes long");
    }
    Phrase phrase;
    for (size_t start = 0; start < text.size();) {
        const size_t open = text.find_first_of("{}", start);
        Piece& piece = phrase.emplace_back(Piece{text.substr(start, open - start)});
        if (open == std::string::npos) {
            break;
        }
        const size_t close = text.find_first_of("{}", open + 1);
        if (text[open] != '{' || close == std::string::npos || text[close] != '}') {
            element.error("a brace is not matched; a placeholder is written as {who}");
            break;
        }
        piece.placeholder = read_placeholder(setup, element, text.substr(open + 1, close - open - 1), allowed);
        start = close + 1;
    }
    return phrase;
}

std::vector<std::string> split_list(std::string_view text) {
    std::vector<std::string> items;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find(';', start), text.size());
        if (std::string item = tidied(text.substr(start, end - start)); !item.empty()) {
            items.push_back(std::move(item));
        }
        start = end + 1;
    }
    return items;
}

} // namespace villager
