#include "formats/scenario/story_reader.hpp"

#include "formats/descriptions/descriptions.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// The story's states, or one state's substates, by name.
class StoryNames {
public:
    explicit StoryNames(std::string_view kind) : kind_(kind) {}

    void add(const std::string& name, const XmlElement& element) {
        const Entry entry{static_cast<uint32_t>(names_.size()), element.source().line};
        names_.push_back(name);
        if (const auto [first, is_new] = entries_.try_emplace(name, entry); !is_new && !name.empty()) {
            element.error(
                fmt::format(R"(there is already a {} "{}" (line {}))", kind_, name, first->second.line));
        }
    }

    [[nodiscard]] std::optional<uint32_t> look_up(const XmlValue& name) const {
        if (const auto found = entries_.find(name.text()); found != entries_.end()) {
            return found->second.index;
        }
        name.error(unknown_name(kind_, name.text(), names_));
        return std::nullopt;
    }

private:
    struct Entry {
        uint32_t index;
        int line;
    };

    std::string_view kind_;
    std::vector<std::string> names_;
    std::unordered_map<std::string, Entry> entries_;
};

SubstateDefinition read_substate(const XmlElement& element) {
    SubstateDefinition substate{.source = element.source()};
    element.text().read(substate.name);
    element.attribute("object").read(substate.object);
    element.attribute("event").read(substate.event);
    return substate;
}

StoryStateDefinition read_state(const XmlElement& element, StoryNames& substate_names) {
    StoryStateDefinition state{.source = element.source()};
    element.child_text("Name").read(state.name);
    if (const auto substates = element.child("Substates")) {
        substates->attribute("order").read(state.ordered);
        for (const XmlElement& substate : substates->children("Substate", limits::story_state_parts)) {
            substate_names.add(state.substates.emplace_back(read_substate(substate)).name, substate);
        }
    }
    return state;
}

// Whether `earlier` is always taken before, or as soon as, `later` could be.
bool forestalls(const StoryStateDefinition& state, const FollowerDefinition& earlier,
                const FollowerDefinition& later) {
    if (earlier.condition == later.condition || (earlier.condition && !later.condition)) {
        return true;
    }
    return state.ordered && earlier.condition && earlier.condition < later.condition;
}

void read_followers(const XmlElement& element, std::vector<StoryStateDefinition>& states, size_t index,
                    const StoryNames& state_names, const StoryNames& substate_names) {
    const auto list = element.child("Followers");
    StoryStateDefinition& state = states[index];
    for (const XmlElement& child :
         list ? list->children("Follower", limits::story_state_parts) : std::vector<XmlElement>()) {
        const XmlValue condition = child.attribute("condition");
        const auto next = state_names.look_up(child.text());
        const FollowerDefinition follower{condition ? substate_names.look_up(condition) : std::nullopt,
                                          next.value_or(0)};
        const bool is_sound = next && (!condition || follower.condition);
        for (const FollowerDefinition& other : state.followers) {
            if (is_sound && (forestalls(state, other, follower) || forestalls(state, follower, other))) {
                child.error(
                    fmt::format(R"(of the followers "{}" and "{}", one is always taken before the other)",
                                states[other.state].name, states[follower.state].name));
            }
        }
        if (next) {
            state.followers.push_back(follower);
        }
    }
}

void check_all_can_be_reached(const std::vector<StoryStateDefinition>& states,
                              const std::vector<XmlElement>& elements) {
    std::vector<bool> reached(states.size());
    for (std::vector<uint32_t> open{0}; !open.empty();) {
        const uint32_t state = open.back();
        open.pop_back();
        if (!reached[state]) {
            reached[state] = true;
            for (const FollowerDefinition& follower : states[state].followers) {
                open.push_back(follower.state);
            }
        }
    }
    for (size_t state = 0; state < states.size(); ++state) {
        if (!reached[state]) {
            elements[state].error(fmt::format(R"(the story state "{}" cannot be reached from the first, "{}")",
                                              states[state].name, states.front().name));
        }
    }
}

HooksDefinition read_task_script(const XmlElement& element, const Files& files, Diagnostics& diagnostics) {
    HooksDefinition script{.source = element.source()};
    element.text().read(script.name);
    element.attribute("engine").read(script.engine);
    if (path_from_utf8(script.name).has_extension() &&
        !diagnostics.attempt([&] { script.script = files.find_script(script.name, script.source); })) {
        script.name.clear();
    }
    return script;
}

} // namespace

std::vector<StoryStateDefinition> read_story_states(const XmlElement& root) {
    const std::vector<XmlElement> elements = root.children("GameState", limits::story_states);
    std::vector<StoryStateDefinition> states;
    if (elements.empty()) {
        return states;
    }
    StoryNames state_names("story state");
    std::vector<StoryNames> substate_names;
    for (const XmlElement& element : elements) {
        states.push_back(read_state(element, substate_names.emplace_back("substate")));
        state_names.add(states.back().name, element);
    }
    for (size_t state = 0; state < states.size(); ++state) {
        read_followers(elements[state], states, state, state_names, substate_names[state]);
    }
    check_all_can_be_reached(states, elements);
    return states;
}

StoryDefinition read_story(const XmlElement& scenario, const Files& files, Diagnostics& diagnostics) {
    StoryDefinition story;
    const auto element = scenario.child("Story");
    if (const auto script = scenario.child("TaskScript")) {
        story.task_script = read_task_script(*script, files, diagnostics);
        if (!element) {
            script->error("<TaskScript> needs a <Story>");
        }
    }
    if (!element) {
        return story;
    }
    story.source = element->source();
    element->attribute("heroes").parse([&](std::string_view text) {
        for (const std::string_view hero : split(text, ";")) {
            if (std::find(story.heroes.begin(), story.heroes.end(), hero) != story.heroes.end()) {
                throw BadValue(text, fmt::format("lists {} twice", hero));
            }
            story.heroes.emplace_back(hero);
            limits::heroes.check(story.heroes.size(), story.source);
        }
    });
    diagnostics.attempt([&] {
        XmlFile file(files.find_nearby("stories", "story", element->text().text(), ".xml", story.source),
                     descriptions::story_file(), files, story.source, diagnostics);
        story.states = read_story_states(file.root());
        file.report_unread();
    });
    return story;
}

} // namespace ebertan::core
