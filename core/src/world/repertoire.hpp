#pragma once

#include "behaviours/catalog.hpp"
#include "formats/scenario/parameter_values.hpp"
#include "world/host.hpp"

#include <deque>
#include <map>

namespace ebertan::core {

// Turns what a scenario says of behaviours into running ones: finds them or has a loader make them, creates
// each once, and configures it for each role.
class Repertoire {
public:
    Repertoire(const ScenarioDefinition& scenario, const Catalog& catalog, Host& host)
        : scenario_(scenario), catalog_(catalog), host_(host) {}
    ~Repertoire();
    Repertoire(const Repertoire&) = delete;
    Repertoire& operator=(const Repertoire&) = delete;

    // Null, with the reasons in `diagnostics`, if it cannot be had. The role lives as long as this object.
    const Role* role_for(const BehaviourDefinition& definition, Diagnostics& diagnostics);

    // Likewise.
    const ebt_mover_hooks* hooks_for(const HooksDefinition& definition, Diagnostics& diagnostics);
    const ebt_task_script* task_script_for(const HooksDefinition& definition, Diagnostics& diagnostics);

    // Creates every named function of the catalog, for the host to call.
    void create_functions(const Source& asker, Diagnostics& diagnostics);

    // After a failure, so that asking again tries again.
    void forget_failures();

    // In the order of their first use.
    [[nodiscard]] const std::deque<Behaviour>& behaviours() const { return behaviours_; }

private:
    // What a loader made of a file.
    struct Script {
        Script(const ebt_loader* maker, const ebt_library* made) : loader(maker), library(made) {}

        const ebt_loader* loader;
        const ebt_library* library;
        std::optional<Offers> offers;
    };

    template <class Descriptor>
    const Descriptor* offer_for(std::vector<Descriptor> Offers::* kind, std::string_view noun,
                                const HooksDefinition& definition, Diagnostics& diagnostics);
    const Instance<ebt_selector>* selector_for(const BehaviourDefinition& definition, Diagnostics& diagnostics);
    Behaviour* native(const BehaviourDefinition& definition, Diagnostics& diagnostics);
    Behaviour* from_machine_file(BehaviourDefinition definition, Diagnostics& diagnostics);
    Behaviour* scripted(const BehaviourDefinition& definition, Diagnostics& diagnostics);
    template <class Definition>
    const Offers* load(const ebt_loader& loader, const Definition& definition, Diagnostics& diagnostics);
    Behaviour* create(Behaviour::Identity identity, const ebt_behaviour& descriptor, const Source& asker,
                      Diagnostics& diagnostics);
    const Role* configure(Behaviour& behaviour, const BehaviourDefinition& definition,
                          Diagnostics& diagnostics);

    const ScenarioDefinition& scenario_;
    const Catalog& catalog_;
    Host& host_;
    std::deque<Script> scripts_;
    std::deque<ParameterValues> parameters_;
    std::deque<Behaviour> behaviours_;
    std::deque<Role> roles_;
    std::map<const ebt_selector*, Instance<ebt_selector>> selectors_;

    // What has been asked for before, so that 100,000 <NPC> elements share the work. Null where it failed.
    std::map<std::pair<const void*, std::filesystem::path>, Behaviour*>
        made_;                                                   // by descriptor or loader, and file
    std::map<std::vector<std::string>, const Role*> configured_; // by all that the definition says
};

} // namespace ebertan::core
