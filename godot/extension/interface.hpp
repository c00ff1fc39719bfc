#pragma once

#include <gdextension_interface.h>

namespace ebertan::godot {

// The functions of Godot's C interface that the extension uses.
struct Interface {
    // False if this Godot lacks one.
    bool find(GDExtensionInterfaceGetProcAddress address_of);

    GDExtensionClassLibraryPtr library;

    GDExtensionInterfacePrintError print_error;
    GDExtensionInterfacePrintWarning print_warning;

    GDExtensionInterfaceVariantNewCopy variant_new_copy;
    GDExtensionInterfaceVariantConstruct variant_construct;
    GDExtensionInterfaceVariantDestroy variant_destroy;
    GDExtensionInterfaceVariantCall variant_call;
    GDExtensionInterfaceVariantGet variant_get;
    GDExtensionInterfaceVariantSet variant_set;
    GDExtensionInterfaceVariantGetType variant_get_type;
    GDExtensionInterfaceVariantBooleanize variant_booleanize;
    GDExtensionInterfaceVariantStringify variant_stringify;
    GDExtensionInterfaceVariantCanConvertStrict variant_can_convert_strict;
    GDExtensionInterfaceGetVariantFromTypeConstructor get_variant_from_type_constructor;
    GDExtensionInterfaceGetVariantGetInternalPtrFunc variant_get_ptr_internal_getter;
    GDExtensionInterfaceVariantGetPtrDestructor variant_get_ptr_destructor;

    GDExtensionInterfaceStringNewWithUtf8CharsAndLen2 string_new_with_utf8_chars_and_len2;
    GDExtensionInterfaceStringToUtf8Chars string_to_utf8_chars;
    GDExtensionInterfaceStringNameNewWithUtf8Chars string_name_new_with_utf8_chars;
    GDExtensionInterfacePackedByteArrayOperatorIndex packed_byte_array_operator_index;
    GDExtensionInterfacePackedFloat32ArrayOperatorIndex packed_float32_array_operator_index;
    GDExtensionInterfacePackedInt64ArrayOperatorIndex packed_int64_array_operator_index;

    GDExtensionInterfaceGlobalGetSingleton global_get_singleton;
    GDExtensionInterfaceWorkerThreadPoolAddNativeGroupTask worker_thread_pool_add_native_group_task;

    GDExtensionInterfaceObjectSetInstance object_set_instance;
    GDExtensionInterfaceClassdbConstructObject2 classdb_construct_object2;
    GDExtensionInterfaceClassdbRegisterExtensionClass5 classdb_register_extension_class5;
    GDExtensionInterfaceClassdbRegisterExtensionClassMethod classdb_register_extension_class_method;
    GDExtensionInterfaceClassdbUnregisterExtensionClass classdb_unregister_extension_class;
};

// Filled once, as Godot loads the library.
inline Interface engine{};

} // namespace ebertan::godot
