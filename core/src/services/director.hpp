#pragma once

#include "assembly/guarded_call.hpp"
#include "combat/combat.hpp"
#include "definitions/deeds.hpp"
#include "perception/post.hpp"
#include "story/story.hpp"
#include "story/tasks.hpp"

namespace ebertan::core {

// What a game, a task script or a command can do to the world, outside the think phase: the functions of
// ebt_director. Each throws Nonsensical.
class Director {
public:
    Director(Scene& scene, Tasks& tasks, Post& post, Combat& combat, const Objects& objects, Story& story)
        : scene_(scene), tasks_(tasks), post_(post), combat_(combat), objects_(objects), story_(story) {}

    void inspect(ebt_npc npc, ebt_sighting* out) const;
    void get_variable(ebt_npc npc, ebt_variable variable, float* value) const;
    void send(const ebt_message* message) const;
    void stimulate(const ebt_stimulus* stimulus) const;
    void say(ebt_npc npc, const char* text) const;
    void give_task(ebt_npc npc, const ebt_task* task, uint32_t how) const;
    void cancel_tasks(ebt_npc npc) const;
    void set_variable(ebt_npc npc, ebt_variable variable, float value) const;
    void raise(const char* object, const char* event, ebt_npc npc) const;
    void give_status(ebt_npc npc, const char* status, float seconds, ebt_npc by) const;
    void clear_status(ebt_npc npc, const char* status) const;

    // Calls code that directs. If that is the game's, a recording gets all that it does.
    template <class Call>
    Failure let_direct(bool is_the_games, Deeds::Of kind, ebt_npc npc, const char* name, Call call) {
        if (!is_the_games || !scene_.game.answers.is_recording) {
            return call();
        }
        witnessed_.emplace();
        Deeds deeds{.failure = call()};
        deeds.deeds = std::exchange(witnessed_, std::nullopt).value_or(decltype(deeds.deeds)());
        scene_.game.answers.note(Deeds::question(kind, npc, name), deeds);
        return deeds.failure;
    }

private:
    template <class Done>
    void witness(Done make) const {
        if (witnessed_) {
            witnessed_->push_back(make());
        }
    }

    Scene& scene_;
    Tasks& tasks_;
    Post& post_;
    Combat& combat_;
    const Objects& objects_;
    Story& story_;
    mutable std::optional<std::vector<Deed>> witnessed_;
};

// Throws Nonsensical if no character of the world has such a variable.
ebt_variable variable_named(const Variables& variables, std::string_view name);

} // namespace ebertan::core
