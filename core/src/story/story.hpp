#pragma once

#include "story/objects.hpp"

#include <tuple>

namespace ebertan::core {

// The story machine. Each hero goes through it on a thread of their own; without heroes there is one thread.
class Story {
public:
    struct Thread {
        ebt_npc hero = 0;
        uint32_t state = 0;
        std::optional<uint32_t> previous;
        uint32_t turns = 0;    // states left behind
        std::vector<bool> met; // by substate
        bool wants_tasks = false;
    };

    // `definition` must outlive it.
    Story(Scene& scene, const Objects& objects, const StoryDefinition& definition)
        : scene_(scene), objects_(objects), definition_(definition) {}

    // Once everyone exists: looks up its heroes and objects, and puts each hero at the start.
    void set_up(Diagnostics& diagnostics);
    // Tells of that.
    void begin();

    // A name has passed to another NPC. A hero goes on from where the story is, and a goal needs new tasks.
    void welcome_namesake(NpcIndex now);

    // It counts at the end of the next act phase.
    void raise(const Object& object, StoryEvent event, ebt_npc npc) {
        raised_.push_back({object.place == nullptr ? "" : object.place->name, object.npc, event, npc});
    }

    // Whether any substate has an object or an NPC of this name.
    [[nodiscard]] bool speaks_of(const std::string& name) const { return subjects_.contains(name); }

    // The end of the act phase. A thread moves on by one state at most.
    void advance();

    [[nodiscard]] std::span<Thread> threads() { return threads_; }
    [[nodiscard]] std::span<const Thread> threads() const { return threads_; }
    [[nodiscard]] const StoryStateDefinition& state_at(uint32_t index) const {
        return definition_.states[index];
    }

    // The substates that a thread has yet to meet.
    [[nodiscard]] std::vector<ebt_goal> goals(const Thread& thread) const;

    // Each is null if there is none such.
    [[nodiscard]] const char* leading_state() const;
    [[nodiscard]] const char* state_of(ebt_npc hero) const;

    [[nodiscard]] bool has_ended() const { return has_ended_; }
    [[nodiscard]] ebt_npc winner() const { return winner_; }

    void add_to(Hash& hash) const;
    auto state() { return std::tie(threads_, raised_, leading_state_, most_turns_, has_ended_, winner_); }
    // A hero whom the saved story lacks then stays at its start.
    void transfer(Archive& archive, bool heroes_may_differ = false);

private:
    struct Raised {
        std::string place; // or else
        ebt_npc character;
        StoryEvent event;
        ebt_npc npc;
    };

    void advance(Thread& thread);
    void transfer(Archive& archive, Thread* thread);
    [[nodiscard]] uint32_t state_named(const std::string& name) const;
    bool move_on(Thread& thread, std::optional<uint32_t> substate, ebt_npc by);
    void enter(Thread& thread, uint32_t state, ebt_npc by);
    void announce(uint32_t type, ebt_npc by, std::string_view name, std::string_view text = "");

    [[nodiscard]] Object subject_of(uint32_t state, uint32_t substate) const;

    // Who meets it now, if it is met; that may be nobody in particular, or 0.
    [[nodiscard]] std::optional<ebt_npc> who_meets(const Thread& thread, uint32_t substate) const;
    [[nodiscard]] std::optional<ebt_npc> who_arrives(const Thread& thread, const Object& object) const;
    [[nodiscard]] ebt_npc killer_of(ebt_npc victim) const;

    Scene& scene_;
    const Objects& objects_;
    const StoryDefinition& definition_;
    std::set<std::string> subjects_;
    std::vector<Thread> threads_;
    std::vector<Raised> raised_;
    uint32_t leading_state_ = 0;
    uint32_t most_turns_ = 0;
    bool has_ended_ = false;
    ebt_npc winner_ = 0;
};

} // namespace ebertan::core
