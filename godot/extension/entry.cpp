// What Godot calls as it loads the library.
#include "methods.hpp"

#include <ebertan/plugin.h>

using namespace ebertan::godot;

namespace {

// An editor that finds any new extension rebuilds its help on a thread, and crashes if it quits before that is
// done. A first `godot --headless --import` would, so it is made to wait. See godotengine/godot#111048.
void outwait_the_editors_help() {
    constexpr int milliseconds = 2000;
    const Variant godot = Variant::singleton("Engine");
    const bool is_found_late = godot.call("is_editor_hint").truth() && godot.call("get_main_loop").truth();
    if (is_found_late && Variant::singleton("DisplayServer").call("get_name").text() == "headless") {
        Variant::singleton("OS").call("call_deferred", "delay_msec", milliseconds);
    }
}

void initialize(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) {
        return;
    }
    register_class();
    add_loading_methods();
    add_ticking_methods();
    add_drawing_methods();
    add_question_methods();
    add_order_methods();
    add_editing_methods();
    outwait_the_editors_help();
}

void deinitialize(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        unregister_class();
    }
}

} // namespace

EBT_LINKAGE EBT_EXPORT GDExtensionBool ebt_godot_start(GDExtensionInterfaceGetProcAddress address_of,
                                                       GDExtensionClassLibraryPtr library,
                                                       GDExtensionInitialization* initialization) {
    engine.library = library;
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
    return engine.find(address_of) ? 1 : 0;
}
