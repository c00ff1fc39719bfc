#pragma once

#include "interpreter.hpp"

namespace ebertan::lua {

// A script that has loaded, as a library with one behaviour.
class Script : public ebt_library {
public:
    Script(Source source, Declaration declaration);
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;

private:
    Source source_;
    Declaration declaration_;
    std::vector<const char*> states_;
    std::vector<ebt_parameter> parameters_;
    ebt_behaviour behaviour_{};
    const ebt_behaviour* offered_ = &behaviour_;
};

} // namespace ebertan::lua
