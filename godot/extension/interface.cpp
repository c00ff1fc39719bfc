#include "interface.hpp"

namespace ebertan::godot {

bool Interface::find(GDExtensionInterfaceGetProcAddress address_of) {
    bool has_all = true;
    const auto look_up = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(address_of(name));
        has_all = has_all && function != nullptr;
    };
#define LOOK_UP(function) look_up(function, #function)
    LOOK_UP(print_error);
    LOOK_UP(print_warning);
    LOOK_UP(variant_new_copy);
    LOOK_UP(variant_construct);
    LOOK_UP(variant_destroy);
    LOOK_UP(variant_call);
    LOOK_UP(variant_get);
    LOOK_UP(variant_set);
    LOOK_UP(variant_get_type);
    LOOK_UP(variant_booleanize);
    LOOK_UP(variant_stringify);
    LOOK_UP(variant_can_convert_strict);
    LOOK_UP(get_variant_from_type_constructor);
    LOOK_UP(variant_get_ptr_internal_getter);
    LOOK_UP(variant_get_ptr_destructor);
    LOOK_UP(string_new_with_utf8_chars_and_len2);
    LOOK_UP(string_to_utf8_chars);
    LOOK_UP(string_name_new_with_utf8_chars);
    LOOK_UP(packed_byte_array_operator_index);
    LOOK_UP(packed_float32_array_operator_index);
    LOOK_UP(packed_int64_array_operator_index);
    LOOK_UP(global_get_singleton);
    LOOK_UP(worker_thread_pool_add_native_group_task);
    LOOK_UP(object_set_instance);
    LOOK_UP(classdb_construct_object2);
    LOOK_UP(classdb_register_extension_class5);
    LOOK_UP(classdb_register_extension_class_method);
    LOOK_UP(classdb_unregister_extension_class);
#undef LOOK_UP
    return has_all;
}

} // namespace ebertan::godot
