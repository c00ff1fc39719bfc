#pragma once

#include "assembly/repertoire.hpp"
#include "claims/claims.hpp"
#include "minds/minds.hpp"
#include "services/director.hpp"
#include "services/host.hpp"

namespace ebertan::core {

// Does what thinkers have asked for, in NPC order.
class Dispatcher {
public:
    Dispatcher(const Host& host, Scene& scene, Post& post, Tasks& tasks, Claims& claims, Minds& minds,
               Director& director, const Repertoire& repertoire, const Log& log)
        : host_(host), scene_(scene), post_(post), tasks_(tasks), claims_(claims), minds_(minds),
          director_(director), repertoire_(repertoire), log_(log) {}

    // Until no request waits.
    void dispatch();

    // Hands out this tick's messages and stimuli, and tells the senders of any that are refused.
    void deliver_post(const ParallelFor& threads);

private:
    void carry_out(NpcIndex npc, const Remark& remark);
    void carry_out(NpcIndex /*npc*/, Message& message) { post_.send(std::move(message)); }
    void carry_out(NpcIndex /*npc*/, Stimulus& stimulus) { post_.stimulate(std::move(stimulus)); }
    void carry_out(NpcIndex npc, const SubGoal& goal) { tasks_.give(npc, goal.task, EBT_GIVE_FIRST); }
    void carry_out(NpcIndex npc, TaskDone /*done*/) { tasks_.finish(npc); }
    void carry_out(NpcIndex npc, const ClaimRequest& request);
    void carry_out(NpcIndex npc, Command& command);

    const Host& host_;
    Scene& scene_;
    Post& post_;
    Tasks& tasks_;
    Claims& claims_;
    Minds& minds_;
    Director& director_;
    const Repertoire& repertoire_;
    const Log& log_;
};

} // namespace ebertan::core
