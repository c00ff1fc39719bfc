// A machine or a tree, as the host sees it.
#pragma once

#include "logic/reading/loading.hpp"
#include "logic/running/runner.hpp"

namespace ebertan::logic {

struct Loaded {
    struct State {
        std::string name;
        std::string animation{};
    };

    std::unique_ptr<Runner> runner;
    std::vector<State> states; // an NPC starts in the first
    bool outlives_states = true;

    // Sets in the descriptor what only this kind of behaviour has.
    void (*describe)(ebt_behaviour& behaviour) = nullptr;
};

// A kind of file, and the plugin that loads it.
struct Language {
    const char* plugin;
    const char* behaviour;
    const char* help;
    const char* file_extension;
    Loaded (*read)(Loading& loading, const char* path); // without a runner if there is an error
};

// The plugin's library.
class LanguageLibrary : public ebt_library {
public:
    explicit LanguageLibrary(const Language& language);
    LanguageLibrary(const LanguageLibrary&) = delete;
    LanguageLibrary& operator=(const LanguageLibrary&) = delete;

private:
    Language language_;
    ebt_loader loader_;
    const ebt_loader* offered_ = &loader_;
};

// Of the instance that a descriptor's functions are given.
const Runner& runner_of(void* instance);

} // namespace ebertan::logic
