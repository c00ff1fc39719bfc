#pragma once

#include "space.hpp"

#include <deque>

namespace ebertan::godot {

// GDScript's functions, as a library for the world to register.
class Functions {
public:
    // Each declaration is a Dictionary; see function.gd.
    Functions(const Array& declarations, const Space& space);
    Functions(const Functions&) = delete;
    Functions& operator=(const Functions&) = delete;
    ~Functions() = default;

    [[nodiscard]] const ebt_library& library() const { return library_; }

    // The call of a query or a lasting action that is under way, or null.
    [[nodiscard]] const ebt_call* thinking() const { return thinking_; }

private:
    struct Offered {
        Functions* owner;
        Variant callable;
        std::vector<ebt_parameter> parameters;
        ebt_function function;
    };

    const char* kept(const Variant& text) { return names_.emplace_back(text.text()).c_str(); }
    void run(const Offered& offered, ebt_call& call);
    void keep_result(const Variant& answer, ebt_value& result);

    const Space* space_;
    std::deque<std::string> names_;
    std::deque<Offered> offered_;
    std::vector<const ebt_function*> functions_;
    ebt_library library_{};
    const ebt_call* thinking_ = nullptr;

    // What the last result or failure points to.
    std::string text_;
    ebt_point point_{};
};

} // namespace ebertan::godot
