#pragma once

#include "assembly/queries.hpp"
#include "assembly/repertoire.hpp"
#include "claims/claims.hpp"
#include "minds/minds.hpp"
#include "places/places.hpp"
#include "services/director.hpp"
#include "services/host.hpp"
#include "squads/squads.hpp"

namespace ebertan::core {

// Does what thinkers have asked for, in NPC order.
class Dispatcher {
public:
    Dispatcher(const Host& host, Scene& scene, Post& post, Tasks& tasks, Claims& claims, Minds& minds,
               Director& director, const Repertoire& repertoire, const Log& log, Squads& squads, Places& places,
               Queries& queries)
        : host_(host), scene_(scene), post_(post), tasks_(tasks), claims_(claims), minds_(minds),
          director_(director), repertoire_(repertoire), places_(places), queries_(queries), log_(log),
          squads_(squads) {}

    // Until no request waits.
    void dispatch();

    // Hands out this tick's messages and stimuli, and tells the senders of any that are refused.
    void deliver_post(const ParallelFor& threads);

private:
    void carry_out(NpcIndex npc, const Remark& remark);
    void carry_out(NpcIndex npc, const Reason& reason) {
        minds_.motives.give(npc, {reason, scene_.now.tick, minds_[npc].intent.state});
    }
    void carry_out(NpcIndex /*npc*/, Message& message) { post_.send(std::move(message)); }
    void carry_out(NpcIndex /*npc*/, Stimulus& stimulus) { post_.stimulate(std::move(stimulus)); }
    void carry_out(NpcIndex npc, const SubGoal& goal) { tasks_.give(npc, goal.task, EBT_GIVE_FIRST); }
    void carry_out(NpcIndex npc, TaskDone /*done*/) { tasks_.finish(npc); }
    void carry_out(NpcIndex npc, const ClaimRequest& request);
    void carry_out(NpcIndex npc, Command& command);
    void carry_out(NpcIndex npc, const FormationChange& change) { squads_.change_formation(npc, change); }
    void carry_out(NpcIndex npc, TokenRequest request) { squads_.ask_token(npc, request.target); }
    void carry_out(NpcIndex npc, BoardWrite& written) { squads_.write(npc, std::move(written)); }
    void carry_out(NpcIndex npc, PlaceQuestion& question);

    const Host& host_;
    Scene& scene_;
    Post& post_;
    Tasks& tasks_;
    Claims& claims_;
    Minds& minds_;
    Director& director_;
    const Repertoire& repertoire_;
    Places& places_;
    Queries& queries_;
    const Log& log_;
    Squads& squads_;
};

} // namespace ebertan::core
